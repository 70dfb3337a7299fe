import type { Card, Course } from '../../course';
import type { Day } from '../days';
import type { CardStates } from './card-state';

export interface Preferences {
  /** Null leaves it to the clock: as many as make a round of about five minutes. */
  newPerDay: number | null;
  retention: number;
  /** "I know my words": vocabulary cards are neither asked nor counted. */
  knowWords: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  newPerDay: null,
  retention: 0.95,
  knowWords: false,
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

export function activeCards({ course, knowWords }: Pick<Study, 'course' | 'knowWords'>): Card[] {
  return knowWords ? course.cards.filter(({ vocabulary }) => !vocabulary) : course.cards;
}

/** How far under the retention setting a card's recall may fall and still count. */
export const RECALL_MARGIN = 0.05;

const vocabularyIds = new WeakMap<Course, Set<string>>();

/** Vocabulary cards take long to answer, so they wait until they are about to stop being secure. */
export function retentionOf(card: string, { course, retention }: Study): number {
  if (!vocabularyIds.has(course))
    vocabularyIds.set(
      course,
      new Set(course.cards.flatMap(({ id, vocabulary }) => (vocabulary ? id : []))),
    );
  return vocabularyIds.get(course)!.has(card) ? retention - RECALL_MARGIN : retention;
}
