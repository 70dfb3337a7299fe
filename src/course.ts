/** The types in which games and training meet. Neither knows anything else of the other. */

export interface Card<Prompt = unknown> {
  /** Unique in its deck and stored in the log, so its spelling never changes. */
  id: string;
  parent: string | null;
  lesson: string;
  prompt: Prompt;
  /** Names the card in lists and exports, without giving its answer away. */
  title: string;
  detail: string;
  /** The expected answer, or null where many will do. */
  answer: string | null;
  /** The card as plain text for other programs: its front and its back. */
  flashcard: [string, string];
  /** Tests knowledge of the words, not the strategy: "I know my words" turns it off. */
  vocabulary?: boolean;
}

export interface Lesson {
  id: string;
  title: string;
}

/** One row of Today: a part of the course with its own progress bar. */
export interface Unit {
  id: string;
  title: string;
}

/** Words that are secure when all of these cards are. */
export interface Goal {
  words: string[];
  cards: string[];
  unit: string;
}

export interface Course<Prompt = unknown> {
  deck: string;
  deckName: string;
  id: string;
  name: string;
  /** In teaching order, parents first. */
  cards: Card<Prompt>[];
  lessons: Lesson[];
  units: Unit[];
  goals: Goal[];
  /** Something that its learner should know, such as that it cannot promise a win. */
  warning?: string;
  /** A shorter course, for anyone in a hurry. */
  shorter?: { id: string; name: string };
}

export type Rating = 'good' | 'again';
export type Outcome = 'right' | 'off-course' | 'costly' | 'losing' | 'hinted' | 'won' | 'lost';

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
    rating: outcome === 'right' || outcome === 'won' ? 'good' : 'again',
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
