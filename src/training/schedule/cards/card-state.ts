import type { Targets } from '../../../course';
import type { Day } from '../../days';
import { daysUntilRecall, recallAfter } from './forgetting';
import type { Memory } from './memory';

export interface CardState extends Memory {
  deck: string;
  card: string;
  firstDay: Day;
  lastDay: Day;
  /** Whether it went without a miss on the last day. */
  right: boolean;
  /** It has been right at a day's first try. */
  wasKnown?: boolean;
  /** Missed on the last day while it was part of that day's work, and not yet put right. */
  owed: boolean;
  /** On the last day it was left for the next. */
  shelved?: boolean;
  /** The word that a game has shown to be forgotten, since this card was last asked. */
  lostWord?: string;
  targets: Targets;
  /** The days on which it has been right since its last miss. */
  rightDays: number;
  /** The days on which it has been missed since it was last mended. */
  missedDays: number;
  /** The last wrong guess. */
  instead?: string;
  /** A game's fault stands against it. */
  faulted?: true;
  /** What this card last showed of each word that it asks for. */
  words?: Map<string, WordState>;
}

export interface WordState {
  lastDay: Day;
  /** Named unaided on that day, and not forgotten on it. */
  known: boolean;
  /** It has been known on some day. */
  wasKnown?: boolean;
}

/** One deck's states, by card id. */
export type CardStates = ReadonlyMap<string, CardState>;

export const NO_TARGETS: Targets = { played: [], missed: null };

export const DAYS_TO_MEND = 3;

export function isMended({ rightDays }: Pick<CardState, 'rightDays'>): boolean {
  return rightDays >= DAYS_TO_MEND;
}

export function dueDay({ lastDay, stability, right }: CardState, retention: number): Day {
  if (!right) return lastDay + 1;
  return lastDay + Math.max(1, Math.round(daysUntilRecall(retention, stability)));
}

export function recallOn(day: Day, { lastDay, stability }: CardState): number {
  return recallAfter(day - lastDay, stability);
}
