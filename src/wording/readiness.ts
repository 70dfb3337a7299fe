import type { Goal } from '../course';
import { formatNumber } from '../text';
import { countWords, type Readiness, type Standing } from '../training/schedule/readiness';

export function describeReadiness(readiness: Readiness, noun: string): string {
  const count = (goals: Goal[]): string => formatNumber(countWords(goals));
  const { learned, covered, unlearned } = readiness;
  return `${count(learned)} of ${count([...learned, ...covered, ...unlearned])} ${noun} learned`;
}

export const STANDING_NAMES: Record<Standing, string> = {
  secure: 'secure',
  'to-refresh': 'to refresh',
  covered: 'covered',
  unlearned: 'not yet learned',
};

/** As in "85 secure", for each standing that some word has. */
export function describeStandings(readiness: Readiness): string[] {
  return (['secure', 'to-refresh', 'covered'] as const).flatMap((standing) => {
    const count = countWords(readiness[standing]);
    return count > 0 ? `${formatNumber(count)} ${STANDING_NAMES[standing]}` : [];
  });
}
