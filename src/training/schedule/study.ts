import type { Course } from '../../course';
import type { Day } from '../days';
import type { CardStates } from './card-state';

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
  /** The ids of the lessons that have been shown. */
  taught: ReadonlySet<string>;
  today: Day;
  matchDay?: Day;
}

/** How far under the retention setting a card's recall may fall and still count. */
export const RECALL_MARGIN = 0.05;

const selfTaughtIds = new WeakMap<Course, Set<string>>();

/** Self-taught cards take long to answer, so they wait until they are about to stop being secure. */
export function retentionOf(card: string, { course, retention }: Study): number {
  if (!selfTaughtIds.has(course))
    selfTaughtIds.set(
      course,
      new Set(course.cards.flatMap(({ id, selfTaught }) => (selfTaught ? id : []))),
    );
  return selfTaughtIds.get(course)!.has(card) ? retention - RECALL_MARGIN : retention;
}
