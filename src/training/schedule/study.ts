import type { Card, Course } from '../../course';
import type { Day } from '../days';
import type { CardStates } from './card-state';

export interface Preferences {
  newPerDay: number;
  retention: number;
  /** "I know my words": vocabulary cards are neither asked nor counted. */
  knowWords: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  newPerDay: 12,
  retention: 0.95,
  knowWords: false,
};

/** One person's standing in one course on one day. */
export interface Study extends Preferences {
  course: Course;
  states: CardStates;
  today: Day;
  matchDay?: Day;
}

export function activeCards({ course, knowWords }: Pick<Study, 'course' | 'knowWords'>): Card[] {
  return knowWords ? course.cards.filter(({ vocabulary }) => !vocabulary) : course.cards;
}
