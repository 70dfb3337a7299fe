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
}

export interface Lesson {
  id: string;
  seconds: number;
}

/** One row of Today: a part of the course with its own progress bar. */
export interface Unit {
  id: string;
}

/** Words that are learned, or secure, when all of these cards are. */
export interface Goal {
  words: string[];
  cards: string[];
  unit: string;
  /** No card asks for these words, so the most that they can be is covered. */
  unnamed?: boolean;
}

export interface Course<Prompt = unknown> {
  deck: string;
  id: string;
  /** In teaching order, parents first. */
  cards: Card<Prompt>[];
  /** The word of a game that ends the first round of all, given the ids of that round's cards. */
  firstGame?: (asked: ReadonlySet<string>) => string | undefined;
  lessons: Lesson[];
  units: Unit[];
  goals: Goal[];
  /** The id of a shorter course, for anyone in a hurry. */
  shorter?: string;
}

export type Rating = 'good' | 'again';
/** A word card that was never taught is `known` or `new`; `new` is no mistake. */
export type Outcome =
  | 'right'
  | 'known'
  | 'new'
  | 'off-course'
  | 'costly'
  | 'losing'
  | 'hinted'
  | 'wrong-word'
  | 'won'
  | 'lost';

/** What a game's view hands back for one showing of a card, or for one whole game. */
export interface Attempt {
  rating: Rating;
  outcome: Outcome;
  guesses: string[];
  target: string | null;
}

export function attemptOf(
  outcome: Outcome,
  guesses: string[],
  target: string | null = null,
): Attempt {
  return {
    rating: outcome === 'right' || outcome === 'known' || outcome === 'won' ? 'good' : 'again',
    outcome,
    guesses,
    target,
  };
}

/** The hidden words that a card has used. */
export interface Targets {
  /** Least recently played first. */
  played: string[];
  /** The word of the last answer, if that was a miss. */
  missed: string | null;
}
