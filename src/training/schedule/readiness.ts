import { sumBy } from '../../collections';
import type { Goal } from '../../course';
import { compareText } from '../../text';
import type { Day } from '../days';
import type { CardState } from './card-state';
import { daysUntilRecall } from './forgetting';
import { RECALL_MARGIN, type Study } from './study';

export type Review = Pick<CardState, 'lastDay' | 'stability' | 'right'>;

/** The last day on which a card counts as secure. */
export function secureUntil({ lastDay, stability, right }: Review, retention: number): Day {
  return right ? lastDay + daysUntilRecall(retention - RECALL_MARGIN, stability) : -Infinity;
}

export function countWords(goals: readonly Goal[]): number {
  return sumBy(goals, ({ words }) => words.length);
}

/**
 * Words are learned when each of their cards was right at the first try when last asked, and secure
 * while each is also still likely to be recalled. Words that no card asks for are only covered.
 */
export type Standing = 'secure' | 'to-refresh' | 'covered' | 'unlearned';

export type Readiness = Record<Standing, Goal[]> & { learned: Goal[] };

export function readinessOf(study: Study): Readiness {
  const { states, today, retention } = study;
  const standingOf = ({ cards, unnamed }: Goal): Standing => {
    const path = cards.map((card) => states.get(card));
    if (!path.every((state) => state?.right)) return 'unlearned';
    if (unnamed) return 'covered';
    return path.every((state) => today <= secureUntil(state!, retention)) ? 'secure' : 'to-refresh';
  };
  const groups: Record<Standing, Goal[]> = {
    secure: [],
    'to-refresh': [],
    covered: [],
    unlearned: [],
  };
  for (const goal of study.course.goals) groups[standingOf(goal)].push(goal);
  return { ...groups, learned: [...groups.secure, ...groups['to-refresh']] };
}

/** The words that a rehearsal or a final should lean on. */
export function weakWords(readiness: Readiness): string[] {
  return [...readiness['to-refresh'], ...readiness.unlearned].flatMap(({ words }) => words);
}

/** In alphabetical order. */
export function standingsByWord(readiness: Readiness): Map<string, Standing> {
  const standings = ['secure', 'to-refresh', 'covered', 'unlearned'] as const;
  return new Map(
    standings
      .flatMap((standing) =>
        readiness[standing].flatMap(({ words }) => words.map((word) => [word, standing] as const)),
      )
      .sort(([a], [b]) => compareText(a, b)),
  );
}
