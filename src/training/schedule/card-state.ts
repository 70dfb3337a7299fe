import type { Targets } from '../../course';
import type { Day } from '../days';
import { daysUntilRecall, recallAfter } from './forgetting';
import type { Memory } from './memory';

export interface CardState extends Memory {
  deck: string;
  card: string;
  firstDay: Day;
  lastDay: Day;
  /** Whether the first try on the last day was right and unaided. */
  right: boolean;
  /** Missed on the last day while it was part of that day's work, and not yet put right. */
  owed: boolean;
  targets: Targets;
}

/** One deck's states, by card id. */
export type CardStates = ReadonlyMap<string, CardState>;

export const NO_TARGETS: Targets = { played: [], missed: null };

export function dueDay({ lastDay, stability, right }: CardState, retention: number): Day {
  // A missed card's words are not secure until it is right at a first try, so it cannot wait.
  if (!right) return lastDay + 1;
  return lastDay + Math.max(1, Math.round(daysUntilRecall(retention, stability)));
}

export function isDue(state: CardState, today: Day, retention: number): boolean {
  if (state.lastDay === today) return state.owed;
  // A day ahead is travel. More than that is a wrong clock, which must not hide the card.
  return state.lastDay > today + 1 || dueDay(state, retention) <= today;
}

export function recallOn(day: Day, { lastDay, stability }: CardState): number {
  return recallAfter(day - lastDay, stability);
}
