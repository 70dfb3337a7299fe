import { range } from '../../collections';
import { isRescue } from '../../course';
import type { Day } from '../days';
import type { DayTotals } from './replay';

const WEEK = 7;
/** A week with fewer first tries than this is not compared. */
export const FEWEST_TRIES = 20;
/** Chance alone passes this many standard errors, one way or the other, one week in ten. */
const ONE_IN_TEN = 1.645;

/** The days from `first` to `last`. */
export interface Period {
  first: Day;
  last: Day;
  /** First answers of a day to a card, in that day's rounds. */
  tries: number;
  missedPositions: number;
  missedWords: number;
}

export function missesIn({ missedPositions, missedWords }: Period): number {
  return missedPositions + missedWords;
}

/** Rescue cards are left out with the games that they come from. */
function periodOf(days: readonly DayTotals[], first: Day, last: Day): Period {
  const counts = { right: 0, 'missed-position': 0, 'missed-word': 0, 'first-sight': 0 };
  for (const { cards } of days.filter(({ day }) => first <= day && day <= last))
    for (const [card, { firstTry }] of cards) if (firstTry && !isRescue(card)) counts[firstTry]++;
  const { right, 'missed-position': missedPositions, 'missed-word': missedWords } = counts;
  return {
    first,
    last,
    tries: right + missedPositions + missedWords,
    missedPositions,
    missedWords,
  };
}

/** Periods of `width` days that go back from `last` to `first`, earliest first. */
export function periodsOf(
  days: readonly DayTotals[],
  first: Day,
  last: Day,
  width: number,
): Period[] {
  return range(Math.floor((last - first) / width) + 1)
    .map((back) =>
      periodOf(days, Math.max(first, last - (back + 1) * width + 1), last - back * width),
    )
    .reverse();
}

export interface Trend {
  change: 'fewer' | 'more' | 'same' | 'too-few';
  /** The last seven days, and the seven before. */
  now: Period;
  before: Period;
}

/** The two-proportion z-test, with Yates's correction, which keeps it honest on few answers. */
export function trendOf(days: readonly DayTotals[], today: Day): Trend {
  const [before, now] = periodsOf(days, today - 2 * WEEK + 1, today, WEEK) as [Period, Period];
  if (Math.min(before.tries, now.tries) < FEWEST_TRIES) return { change: 'too-few', now, before };
  const rise = missesIn(now) / now.tries - missesIn(before) / before.tries;
  const pooled = (missesIn(now) + missesIn(before)) / (now.tries + before.tries);
  const spread = 1 / now.tries + 1 / before.tries;
  const isClear =
    Math.abs(rise) - spread / 2 > ONE_IN_TEN * Math.sqrt(pooled * (1 - pooled) * spread);
  return { change: !isClear ? 'same' : rise < 0 ? 'fewer' : 'more', now, before };
}
