/** The types in which games and training meet. Neither knows anything else of the other. */

export interface Card<Prompt = unknown> {
  /** Unique in its deck and stored in the log, so its spelling never changes. */
  id: string;
  parent: string | null;
  lesson: string;
  prompt: Prompt;
  /** The expected answer, or null where many will do. */
  answer: string | null;
  /** About how long it takes to answer. */
  seconds: number;
  /** It teaches its own answer when missed, so it needs no lesson. It is slow, so it is asked less often. */
  selfTaught?: boolean;
  /** It is asked every day until it is mended, and then no more. */
  untilMended?: boolean;
  /** A match needs it. Of a card that asks for words, it needs only the key words. */
  forMatch?: boolean;
  /** It is asked at least this often, in days, however well it is known. */
  longestWait?: number;
  /** It is one of the course's positions, which are the first count. */
  isPosition?: boolean;
  /** The words that it asks the learner to name, which are the second count. */
  asks?: string[];
}

export interface Lesson {
  id: string;
  seconds: number;
}

/** Words whose games lead through these cards. */
export interface Goal {
  words: string[];
  cards: string[];
  /** Those of the words that today's game may hide, because the course wins them. */
  secrets?: string[];
}

export interface Course<Prompt = unknown> {
  deck: string;
  id: string;
  /** In teaching order, parents first. */
  cards: Card<Prompt>[];
  /** A word that its learner lacks gets a lesson of its own. */
  teachesWords?: boolean;
  /** The ids of the cards that win any word but the `keyWords`, once its letter cards have been played. */
  lastResort?: string[];
  /** With a last resort: the words that must be known. */
  keyWords?: string[];
  /** It wins even against a cheater. */
  alwaysWins?: boolean;
  /** The ids of the cards that the sheet from memory asks, in its order. */
  sheet?: string[];
  lessons: Lesson[];
  goals: Goal[];
  /** Undefined for any id but that of a rescue card whose position these words and rules have. */
  rescue?: (id: string) => Card<Prompt> | undefined;
  /** The present word for each spelling that one has had. What was learned under that still counts. */
  respelled?: ReadonlyMap<string, string>;
  /** The id of a shorter course, for anyone in a hurry. */
  shorter?: string;
}

/** A rescue card stands outside the course, and asks for a position or a word that cost a game. */
export function isRescue(id: string): boolean {
  return /^(rescue|forgot):/.test(id);
}

export function cardIn<Prompt>(course: Course<Prompt>, id: string): Card<Prompt> | undefined {
  return course.rescue?.(id) ?? course.cards.find((card) => card.id === id);
}

export type Rating = 'good' | 'again';
/**
 * A word card that was never taught is `known` or `new`; `new` is no mistake. `named` is no answer of
 * its own: it notes a word that came unaided after the card had been missed. Nor is `eliminated`,
 * which notes the word that came next after a wrong one. `shown` is a right answer
 * with a word that the round had given away.
 */
export type Outcome =
  | 'right'
  | 'known'
  | 'new'
  | 'off-course'
  | 'costly'
  | 'losing'
  | 'hinted'
  | 'forgotten'
  | 'wrong-word'
  | 'named'
  | 'eliminated'
  | 'shown'
  | 'won'
  | 'lost';

/** What a game's view hands back for one showing of a card, or for one whole game. */
export interface Attempt {
  rating: Rating;
  outcome: Outcome;
  guesses: string[];
  target: string | null;
  /** On a card that asks for words: those named unaided. Its `target` is then a forgotten one. */
  named?: string[];
  /** Those named after the round had shown them, which says nothing of whether they are known. */
  prompted?: string[];
}

export function attemptOf(
  outcome: Outcome,
  guesses: string[],
  target: string | null = null,
): Attempt {
  return {
    rating: ['right', 'known', 'named', 'won'].includes(outcome) ? 'good' : 'again',
    outcome,
    guesses,
    target,
  };
}

/** A guess in a game that counts against its player. */
export interface GameFault {
  turn: number;
  card: string;
  attempt: Attempt;
  /** It is a miss of that card. Otherwise it only counts towards a habit. */
  isMiss: boolean;
}

/** What went wrong in an attempt. */
export interface Slip {
  outcome: Outcome;
  /** What was given. Absent if help was asked for. */
  guess?: string;
  /** What was wanted, where the card has no one answer. */
  wanted?: string;
  inGame?: true;
  /** It counts towards a habit, but is no miss of its card. */
  isNoMiss?: true;
  /** It is not the first slip of its asking. */
  follows?: true;
  /** The id of the course in which it was made. */
  course?: string;
}

export function slipOf({ outcome, guesses, target }: Attempt): Slip {
  return { outcome, guess: guesses.at(-1), wanted: target ?? undefined };
}

/** A slip, with its card's id and its day. */
export interface Mistake extends Slip {
  card: string;
  day: number;
}

/** The code of the habit that a mistake belongs to, if any. */
export type HabitOf = (mistake: Mistake) => string | undefined;

/** The day on which a card was first asked, if it has been. */
export type FirstDayOf = (card: string) => number | undefined;

/** The hidden words that a card has used. */
export interface Targets {
  /** Least recently played first. */
  played: string[];
  /** The word of the last answer, if that was a miss. */
  missed: string | null;
}
