import { type Card, type Course, isRescue } from '../../course';
import type { Day } from '../days';
import type { CardState, CardStates, WordState } from './cards/card-state';

export interface Preferences {
  /** Null leaves it to the clock: as many as make a round of about five minutes. */
  newPerDay: number | null;
  retention: number;
}

export const DEFAULT_PREFERENCES: Preferences = {
  newPerDay: null,
  retention: 0.95,
};

/** One person's standing in one course on one day. */
export interface Study extends Preferences {
  course: Course;
  states: CardStates;
  /** Follows from `states`. */
  words: ReadonlyMap<string, WordState>;
  /** The ids of the lessons that have been shown. */
  taught: ReadonlySet<string>;
  today: Day;
  matchDay?: Day;
  /** The day on which a rehearsal was last played to its end. */
  rehearsedOn?: Day;
}

/** Self-taught cards are slow to answer, so they wait until recall has fallen this much further. */
const RECALL_MARGIN = 0.05;

export function retentionOf({ selfTaught }: Card, { retention }: Study): number {
  return selfTaught ? retention - RECALL_MARGIN : retention;
}

/** The states of the cards of any course. A game alone begins no course, and takes no new card's place. */
export function courseStates({ states }: Study): CardState[] {
  return [...states.values()].filter(({ card }) => !isRescue(card));
}

export function hasBegun(study: Study): boolean {
  return courseStates(study).length > 0;
}

/** The rescue cards that games have left, mended or not. */
export function rescuesOf({ course, states }: Study): Card[] {
  return [...states.values()].flatMap(
    ({ card, faulted }) => (faulted && course.rescue?.(card)) || [],
  );
}
