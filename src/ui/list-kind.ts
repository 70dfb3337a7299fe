import type { ListContent } from '../words/list-content';

/** What a game that takes people's own word lists says of them. It loads with the screens that need it. */
export interface ListKind {
  /** The first part of its decks' ids. */
  game: string;

  /** Its entry in the menu, and the title of its editor. */
  addTitle: string;

  note: string;
  wordsLabel: string;
  /** For a list that is given no name. Without one, it takes its file's. */
  defaultName?: string;
  /** For a game with a second list, of allowed guesses. */
  guesses?: { label: string; help: string };
  /** If the game cannot use every word: which it can, and what the others lack. */
  usable?: { test: (word: string) => boolean; lack: string };
  /** Rejects, with the reason, if no course can be made of it. */
  check?: (list: ListContent) => Promise<unknown>;
  /** What deleting one of its lists does. */
  deletion: string;
  /** Whether a link can carry it. */
  shareable?: boolean;
}
