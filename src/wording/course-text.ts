import type { Course } from '../course';

export interface CardLabel {
  title: string;
  detail: string;
  /** The board that the title stands for, with _ for a blank. */
  tiles?: string[];
  /** The title has gaps, which can only be counted in a wide, even type. */
  spaced?: boolean;
}

export interface WordInfo {
  /** With its article and capitals. */
  form?: string;
  meaning?: string;
  glyph?: string;
}

/** How shared screens and exports speak of one course. Each game words its own. */
export interface CourseText {
  deckName: string;
  name: string;
  /** Something that its learner should know, such as that it cannot promise a win. */
  warning?: string;
  word?: (word: string) => WordInfo;
  /** Every word of its list. */
  words?: readonly string[];
}

export interface CardText<GameCourse extends Course = Course> {
  /** Never gives the answer away. It goes by the id, so it also names a card that the course no longer has. */
  card: (id: string) => CardLabel;
  /** The card as plain text for other programs: its front and its back. */
  flashcard: (card: GameCourse['cards'][number]) => [string, string];
}
