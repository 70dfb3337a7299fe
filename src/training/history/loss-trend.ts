import { maxBy, range, sumBy } from '../../collections';
import type { Day } from '../days';

const WEEK = 7;
/** A week has too few games to tell a change from chance, so up to this many days are compared. */
const LONGEST_HALF = 28;
export const FEWEST_GAMES = 6;

/** What one game lost against best play. */
export interface Loss {
  day: Day;
  loss: number;
}

export interface LossTrend {
  change: 'fewer' | 'more' | 'same' | 'too-few';
  /** The last so many days, against as many before them. */
  days: number;
  now: number;
  before: number;
}

function lossesIn(games: readonly Loss[], last: Day, days: number): number[] {
  return games.flatMap(({ day, loss }) => (last - days < day && day <= last ? loss : []));
}

function meanOf(values: readonly number[]): number {
  return sumBy(values, Number) / values.length;
}

function varianceOfMean(values: readonly number[]): number {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
}

/** Welch's t-test, at a level that chance alone passes less than one week in ten. */
export function lossTrendOf(games: readonly Loss[], today: Day): LossTrend {
  const halvesOf = (days: number): number[][] => [
    lossesIn(games, today, days),
    lossesIn(games, today - days, days),
  ];
  const fewestIn = (days: number): number =>
    Math.min(...halvesOf(days).map(({ length }) => length));
  // The dates alone choose the halves, so that they are as full as they can be and the test stays fair.
  const days = maxBy(
    range(LONGEST_HALF).map((index) => index + 1),
    fewestIn,
  )!;
  const halves = halvesOf(days);
  const [now = 0, before = 0] = halves.map(meanOf);
  const fewest = fewestIn(days);
  if (fewest < FEWEST_GAMES) return { change: 'too-few', days, now, before };

  const error = Math.sqrt(sumBy(halves, varianceOfMean));
  // A little over Student's 95th percentile, which rises as the games get fewer.
  const isClear = Math.abs(now - before) > (1.7 + 1.5 / fewest) * error + Number.EPSILON;
  return { change: !isClear ? 'same' : now < before ? 'fewer' : 'more', days, now, before };
}

/** The last weeks, earliest first, from the first that has a game. */
export function lossByWeek(
  games: readonly Loss[],
  today: Day,
  weeks: number,
): { first: Day; games: number; mean: number }[] {
  const all = range(weeks)
    .reverse()
    .map((back) => {
      const losses = lossesIn(games, today - back * WEEK, WEEK);
      return { first: today - back * WEEK - WEEK + 1, games: losses.length, mean: meanOf(losses) };
    });
  return all.filter((_, index) => all.slice(0, index + 1).some((week) => week.games > 0));
}
