import { sumBy } from '../../collections';
import type { Goal } from '../../course';
import type { Day } from '../days';
import type { CardState } from './card-state';
import { daysUntilRecall } from './memory';
import { activeCards } from './study';
import type { Study } from './study';

/** How far under the retention setting a card's recall may fall and still count. */
const RECALL_MARGIN = 0.05;

export type Review = Pick<CardState, 'lastDay' | 'stability' | 'right'>;

/** The last day on which a card counts as secure. */
export function secureUntil({ lastDay, stability, right }: Review, retention: number): Day {
  return right ? lastDay + daysUntilRecall(retention - RECALL_MARGIN, stability) : -Infinity;
}

/** The goals, each with only the cards that count towards it. */
export function activeGoals(study: Pick<Study, 'course' | 'knowWords'>): Goal[] {
  const active = new Set(activeCards(study).map(({ id }) => id));
  return study.course.goals.map((goal) => ({
    ...goal,
    cards: goal.cards.filter((card) => active.has(card)),
  }));
}

export function countWords(goals: readonly Goal[]): number {
  return sumBy(goals, ({ words }) => words.length);
}

export interface Readiness {
  secure: Goal[];
  insecure: Goal[];
}

export function readinessOf(study: Study): Readiness {
  const { states, today, retention } = study;
  const isSecure = (card: string): boolean => {
    const state = states.get(card);
    return state !== undefined && today <= secureUntil(state, retention);
  };
  const readiness: Readiness = { secure: [], insecure: [] };
  for (const goal of activeGoals(study)) {
    readiness[goal.cards.every(isSecure) ? 'secure' : 'insecure'].push(goal);
  }
  return readiness;
}
