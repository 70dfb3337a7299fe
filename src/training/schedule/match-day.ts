import type { Day } from '../days';
import { dueDay, isDue } from './card-state';
import type { CardState } from './card-state';
import { activeCards } from './study';
import type { Study } from './study';

/** More new cards a day than this is cramming, unless someone has asked for more. */
const COMFORTABLE_PACE = 20;

/** New cards end two days before the match. Its eve is for a full review and a rehearsal. */
export interface Pace {
  unseen: number;
  /** Days left for new cards, today included. */
  days: number;
  /** On the last of those days, the cards that are still to begin. */
  perDay: number;
  fits: boolean;
}

/** How someone stands before a match. Every screen that speaks of one words these facts. */
export interface MatchStanding extends Pace {
  daysAway: number;
  /** Cards that should have been asked before today. */
  overdue: number;
  /** Cards that the full review has yet to ask. Null until its day has come. */
  reviewLeft: number | null;
  behind: boolean;
}

export function begunToday({ states, today }: Study): number {
  return [...states.values()].filter(({ firstDay }) => firstDay === today).length;
}

/** Null if no match lies ahead. */
export function paceFor(study: Study): Pace | null {
  const { matchDay, today, states, newPerDay } = study;
  if (matchDay === undefined || matchDay < today) return null;
  const unseen = activeCards(study).filter(({ id }) => !states.has(id)).length;
  const days = Math.max(1, matchDay - 1 - today);
  // The cards begun today are counted in, so the pace holds steady through the day.
  const perDay =
    unseen === 0 || days === 1 ? unseen : Math.ceil((unseen + begunToday(study)) / days);
  return { unseen, days, perDay, fits: perDay <= Math.max(COMFORTABLE_PACE, newPerDay) };
}

/** The new cards that a match needs today, those already begun included. */
export function quotaFor(study: Study): number {
  const pace = paceFor(study);
  if (!pace?.unseen) return 0;
  return pace.perDay + (pace.days === 1 ? begunToday(study) : 0);
}

export function matchStanding(study: Study): MatchStanding | null {
  const pace = paceFor(study);
  if (!pace) return null;
  const { states, today, retention, matchDay = today } = study;
  const seen = activeCards(study).flatMap(({ id }) => states.get(id) ?? []);
  const overdue = seen.filter((state) => dueDay(state, retention) < today).length;
  const reviewing = isFinalReview(study);
  const due = seen.filter((state) => nextReview(state, study) === today).length;
  return {
    ...pace,
    daysAway: matchDay - today,
    overdue,
    reviewLeft: reviewing ? due : null,
    behind: overdue > 0 || (reviewing && pace.unseen > 0),
  };
}

/** The eve of the match, or the day itself. */
export function isFinalReview({ matchDay, today }: Study): boolean {
  return matchDay === today || matchDay === today + 1;
}

/** The day on which a card will next be asked, today at the earliest. A match brings it forward. */
export function nextReview(state: CardState, study: Study): Day {
  const { today, retention, matchDay = -Infinity } = study;
  if (isDue(state, today, retention)) return today;
  const due = dueDay(state, retention);
  const eve = matchDay - 1;
  return today <= matchDay && state.lastDay < eve ? Math.min(due, Math.max(today, eve)) : due;
}
