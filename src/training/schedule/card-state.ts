import type { Targets } from '../../course';
import { parseDay } from '../days';
import type { Day } from '../days';
import type { Answer } from '../log';
import { daysUntilRecall, nextMemory, recallAfter } from './memory';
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

function nextTargets(before: Targets, { target, rating }: Answer): Targets {
  if (!target) return before;
  return {
    played: [...before.played.filter((word) => word !== target), target],
    missed: rating === 'good' ? null : target,
  };
}

export function isFirstOfDay(before: CardState | undefined, day: Day): boolean {
  return before?.lastDay !== day;
}

/** Only a card's first answer of the day feeds its memory. Play never does. */
export function nextState(before: CardState | undefined, answer: Answer): CardState | undefined {
  if (answer.mode === 'play') return before;
  const day = parseDay(answer.day);
  const right = answer.rating === 'good';
  const targets = nextTargets(before?.targets ?? NO_TARGETS, answer);
  if (before && !isFirstOfDay(before, day)) {
    return { ...before, owed: before.owed && !right, targets };
  }
  return {
    deck: answer.deck,
    card: answer.card,
    ...nextMemory(before, day - (before?.lastDay ?? day), answer.rating),
    firstDay: before?.firstDay ?? day,
    lastDay: day,
    right,
    owed: !right && (answer.mode === 'scheduled' || answer.due === true),
    targets,
  };
}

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
