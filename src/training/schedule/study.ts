import { isRescue, type Card, type Course } from '../../course';
import type { Day } from '../days';
import type { CardStates, WordState } from './card-state';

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
}

/** Self-taught cards are slow to answer, so they wait until recall has fallen this much further. */
const RECALL_MARGIN = 0.05;

export function retentionOf({ selfTaught }: Card, { retention }: Study): number {
  return selfTaught ? retention - RECALL_MARGIN : retention;
}

/** Whether a card of any course has been asked. A game alone does not begin one. */
export function hasBegun({ states }: Study): boolean {
  return [...states.keys()].some((id) => !isRescue(id));
}

/** The rescue cards that games have left, mended or not. */
export function rescuesOf({ course, states }: Study): Card[] {
  return [...states.values()].flatMap(
    ({ card, faulted }) => (faulted && isRescue(card) && course.rescue?.(card)) || [],
  );
}
