import type { Card } from '../../../course';
import type { Plan } from '../plan';
import { scheduledCards } from '../reviews';
import type { Study } from '../study';

/** Its celebration is kept among the lessons that were shown, as that too is once for each course. */
export const MATCH_READY = 'match-ready';

/** How far someone is from knowing every position, both rows and every key word. */
export interface Readiness {
  /** The cards that have one of those, not known. */
  cards: number;
  /** About when they will be known, with 0 for today. Infinity if no day brings them. */
  days: number;
  wasReached: boolean;
}

/** Undefined for a course with no last resort, or one that can lose. */
export function readinessOf(study: Study, { ahead, left }: Plan): Readiness | undefined {
  const { course, states, words, today } = study;
  const { keyWords, alwaysWins } = course;
  if (!keyWords || !alwaysWins) return undefined;

  const unknown = ({ asks = [] }: Card): string[] =>
    asks.filter((word) => keyWords.includes(word) && !words.get(word)?.known);
  const open = scheduledCards(study).filter((card) =>
    card.asks ? unknown(card).length > 0 : card.forMatch && !states.get(card.id)?.right,
  );
  const daysOf = (card: Card): number => {
    const answered = [states.get(card.id), ...unknown(card).map((word) => words.get(word))];
    if (answered[0]) return Number(answered.some((state) => state?.lastDay === today));
    const day = left.includes(card)
      ? 0
      : ahead.findIndex((cards) => cards.includes(card)) + 1 || Infinity;
    // What is missed, or has to be taught, can count only on the next day.
    return day + Number(day > 0 || !!card.asks);
  };
  return {
    cards: open.length,
    days: Math.max(0, ...open.map(daysOf)),
    wasReached: study.taught.has(MATCH_READY),
  };
}
