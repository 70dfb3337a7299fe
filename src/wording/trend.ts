import { formatNumber, plural } from '../text';
import { isHabitMended, type Mending } from '../training/history/mistakes';
import { FEWEST_TRIES, missesIn, type Period, type Trend } from '../training/history/trend';
import { DAYS_TO_MEND } from '../training/schedule/cards/card-state';

/** Two weeks whose misses in 100 are further apart than this are not about the same. */
const SMALL_GAP = 3;

const TREND_NAMES: Record<Trend['change'], string> = {
  fewer: 'Fewer mistakes than the week before',
  more: 'More mistakes than the week before',
  same: 'About the same as the week before',
  'too-few': 'Too few answers to compare two weeks',
};

export function describePeriod(period: Period): string {
  return `${formatNumber(missesIn(period))} of ${plural(period.tries, 'card')} missed`;
}

function rateOf(period: Period): number {
  return Math.round((100 * missesIn(period)) / period.tries);
}

export function nameTrend({ change, now, before }: Trend): string {
  const isUnclear = change === 'same' && Math.abs(rateOf(now) - rateOf(before)) > SMALL_GAP;
  return isUnclear ? 'Too soon to tell a change from chance' : TREND_NAMES[change];
}

export function describeMending(mending: Mending): string {
  const { cards, daysLeft } = mending;
  if (isHabitMended(mending)) return `Mended: right on ${DAYS_TO_MEND} days since`;
  if (cards === 0) return 'No card that you have been asked tests it';
  const its = cards === 1 ? 'its card' : `its ${plural(cards, 'card')}`;
  return `To mend it, get ${its} right on ${plural(daysLeft, 'more day')}`;
}

export function describeTrend({ change, now, before }: Trend): string {
  if (change === 'too-few')
    return `Each week needs ${FEWEST_TRIES}. Your daily rounds had ${now.tries} in the last 7 days, and ${before.tries} in the 7 before.`;
  const chance =
    change === 'same' && rateOf(now) !== rateOf(before) ? ' A gap of that size can be chance.' : '';
  return `In the last 7 days' rounds you missed ${rateOf(now)} in 100 cards at the first try. The week before, it was ${rateOf(before)} in 100.${chance}`;
}
