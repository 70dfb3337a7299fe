import { range } from '../../collections';
import { nextReview, scheduledCards } from './reviews';
import type { Study } from './study';

/** How many of the cards seen so far next fall due on each day, starting today. */
export function reviewsComingUp(study: Study, days: number): number[] {
  const dueDays = scheduledCards(study).map((card) => nextReview(card, study));
  return range(days).map((ahead) => dueDays.filter((day) => day === study.today + ahead).length);
}
