import { sumBy } from '../../collections';
import { timeToLearn } from './batches';
import { paceFor } from './match-day';
import { planDay } from './plan';
import type { Study } from './study';

function secondsLeft(study: Study): number {
  const unseen = study.course.cards.filter(({ id }) => !study.states.has(id));
  return sumBy(unseen, timeToLearn(study));
}

/** Whether the other course is finished sooner from where its learner stands, or as soon with less work. */
export function isQuicker(other: Study, present: Study): boolean {
  const [days, presentDays] = [planDay(other).daysOfNewCards, planDay(present).daysOfNewCards];
  // A match sets the same last day for both, so only the work can differ.
  const soonEnough = paceFor(present) ? days <= presentDays : days < presentDays;
  return soonEnough && secondsLeft(other) < secondsLeft(present);
}
