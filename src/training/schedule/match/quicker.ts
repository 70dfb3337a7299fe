import { sumBy } from '../../../collections';
import { timeToLearn } from '../day-length';
import { cardsForMatch } from './match-day';
import type { Study } from '../study';

function secondsLeft(study: Study): number {
  const unseen = cardsForMatch(study.course).filter(({ id }) => !study.states.has(id));
  return sumBy(unseen, timeToLearn(study));
}

/** Whether the other course has less left to learn for a match, from where its learner stands. */
export function isQuicker(other: Study, present: Study): boolean {
  return secondsLeft(other) < secondsLeft(present);
}
