import { plural } from '../text';
import type { Readiness } from '../training/schedule/match/match-ready';

export function describeReadiness({ cards, days, wasReached }: Readiness): string {
  if (cards === 0) return 'Match-ready';
  if (wasReached || days === Infinity)
    return `Get ${plural(cards, 'more card')} right to be Match-ready${wasReached ? ' again' : ''}`;
  return days === 0
    ? 'Match-ready today, if all goes well'
    : `Match-ready in about ${plural(days, 'day')}`;
}
