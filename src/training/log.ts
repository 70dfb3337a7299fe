import type { Attempt } from '../course';
import { compareText } from '../text';

export type Mode = 'scheduled' | 'practice' | 'play';

interface Stamp {
  /** Random, and made before the first write, so that a retry cannot double the entry. */
  id: string;
  time: number;
  /** The local day as YYYY-MM-DD, fixed when written. */
  day: string;
}

export interface Answer extends Stamp, Attempt {
  kind: 'answer';
  deck: string;
  card: string;
  course: string;
  round: string;
  mode: Mode;
  /** Milliseconds. */
  duration: number;
  /** Outside the day's round: that round must still ask this card, because it was due or a game missed it. */
  due?: true;
  /** Missed so often in its round that it is left for tomorrow. */
  shelved?: true;
  /** On a further wrong guess at one showing of a card: the id of the showing's first answer. */
  follows?: string;
  /** On a fault in a game: the game's id. Its mode is `play` if it is a miss of no card. */
  game?: string;
  /** On a game that corrects another. Each device gives it the same id, so any undo of that id holds. */
  corrected?: true;
  /** On a game: what its review needs, in its own game's terms. */
  setup?: unknown;
}

export interface Undo extends Stamp {
  kind: 'undo';
  /** The id of an earlier answer or reset. */
  undoes: string;
}

export interface Reset extends Stamp {
  kind: 'reset';
  deck: string;
  /** Of Wordle: it holds for the decks that releases made of newer lists too. */
  everyList?: true;
}

/** An entry before storage gives it its place in the log. */
export type LogDraft = Answer | Undo | Reset;

/** The log may also hold kinds and fields from later versions. They are kept and passed over. */
export type LogEntry = Ordered<LogDraft>;

export type Ordered<Kind extends LogDraft> = Kind & { order: number };

export function compareEntries(a: LogEntry, b: LogEntry): number {
  return a.order - b.order || compareText(a.id, b.id);
}

/** Answers and resets with no later undo, latest first. */
function notUndone(entries: readonly LogEntry[]): LogEntry[] {
  const undone = new Set<string>();
  return [...entries]
    .sort(compareEntries)
    .reverse()
    .filter((entry) => {
      if (entry.kind === 'undo') undone.add(entry.undoes);
      return !undone.has(entry.id);
    });
}

/** The resets that are in force, latest first. */
export function standingResets(entries: readonly LogEntry[]): Ordered<Reset>[] {
  return notUndone(entries).filter((entry) => entry.kind === 'reset');
}

/**
 * The answers that count, in order: those with no later undo, and no later reset of their deck.
 * A fault goes with its game, even if another device removed that before the fault was found.
 */
export function standingAnswers(entries: readonly LogEntry[]): Ordered<Answer>[] {
  const undone = new Set(entries.flatMap((entry) => (entry.kind === 'undo' ? entry.undoes : [])));
  const resetDecks = new Set<string>();
  const answers: Ordered<Answer>[] = [];
  for (const entry of notUndone(entries)) {
    if (entry.kind === 'reset') resetDecks.add(entry.deck);
    if (entry.kind !== 'answer' || resetDecks.has(entry.deck)) continue;
    if (!undone.has(entry.corrected ? entry.id : entry.game!)) answers.push(entry);
  }
  return answers.reverse();
}
