import { cardsForMatch, paceFor, type Pace } from './match-day';
import { matchOf } from './match-phase';
import { newCardsOf } from '../new-cards';
import { nextReview, ownDueDay } from '../reviews';
import type { Study } from '../study';

/** How someone stands before a match. Its `today` and `days` are those that the rounds will follow. */
export interface MatchStanding extends Pace {
  daysAway: number;
  /** Cards that should have been asked before today. */
  overdue: number;
  /** Cards that the eve's round has yet to ask. Null until its day has come. */
  reviewLeft: number | null;
  behind: boolean;
}

export function matchStanding(study: Study): MatchStanding | null {
  const pace = paceFor(study);
  if (!pace) return null;
  const {
    states,
    today,

    course: { cards },
  } = study;
  const overdue = cardsForMatch(study.course).filter(
    (card) =>
      nextReview(card, study) === today && ownDueDay(card, states.get(card.id)!, study) < today,
  ).length;
  const { isAtHand: reviewing, daysAway } = matchOf(study);
  const due = cards.filter((card) => nextReview(card, study) === today).length;
  const fresh = newCardsOf(study);
  const needed = new Set(cardsForMatch(study.course));
  const byDay = [fresh.today, ...fresh.later].map(
    (day) => day.filter((card) => needed.has(card)).length,
  );
  return {
    ...pace,
    today: byDay[0]!,
    days: byDay.filter(Boolean).length,
    daysAway,
    overdue,
    reviewLeft: reviewing ? due : null,
    behind: overdue > 0 || (reviewing && pace.unseen > 0),
  };
}
