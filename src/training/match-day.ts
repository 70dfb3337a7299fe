import { dueDay, isDue } from './card-state';
import type { CardState } from './card-state';
import type { Day } from './days';
import { activeCards } from './study';
import type { Study } from './study';

/** More new cards a day than this is cramming, unless someone has asked for more. */
const COMFORTABLE_PACE = 20;

/** New cards end two days before the match. Its eve is for a full review and a rehearsal. */
export interface Pace {
  unseen: number;
  /** Days left for new cards, today included. */
  days: number;
  perDay: number;
  fits: boolean;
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
  const perDay = unseen === 0 ? 0 : Math.ceil((unseen + begunToday(study)) / days);
  return { unseen, days, perDay, fits: perDay <= Math.max(COMFORTABLE_PACE, newPerDay) };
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
