import { groupBy, maxBy, sumBy } from '../../collections';
import type { Card } from '../../course';
import type { Day } from '../days';
import type { DayTotals, Tally } from './replay';

/** A miss counts half as much towards a trouble spot after this many days. */
const TROUBLE_HALF_LIFE = 7;
export const TROUBLE_DAYS = 30;

export type Totals = Pick<Tally, 'answers' | 'misses' | 'games' | 'wins' | 'duration'>;

function totalsOf(days: readonly DayTotals[]): Totals {
  const counts: Totals = { answers: 0, misses: 0, games: 0, wins: 0, duration: 0 };
  for (const { cards } of days) {
    for (const tally of cards.values()) {
      counts.answers += tally.answers;
      counts.misses += tally.misses;
      counts.games += tally.games;
      counts.wins += tally.wins;
      counts.duration += tally.duration;
    }
  }
  return counts;
}

export interface Period extends Totals {
  first: Day;
  last: Day;
}

/** Totals for periods of `width` days, the last of which ends on `last`. */
export function periodsOf(
  days: readonly DayTotals[],
  first: Day,
  last: Day,
  width: number,
): Period[] {
  const groups = groupBy(days, ({ day }) => (day < first ? -1 : Math.floor((last - day) / width)));
  const periods: Period[] = [];
  for (let back = Math.floor((last - first) / width); back >= 0; back--) {
    const end = last - back * width;
    const start = Math.max(first, end - width + 1);
    periods.push({ first: start, last: end, ...totalsOf(groups.get(back) ?? []) });
  }
  return periods;
}

export interface TroubleSpot {
  card: Card;
  misses: number;
  /** What was most often given instead; undefined if the misses were all hints. */
  instead: string | undefined;
}

/** The cards missed most of late, worst first. */
export function troubleSpots(
  cards: readonly Card[],
  days: readonly DayTotals[],
  today: Day,
): TroubleSpot[] {
  const recent = days.filter(({ day }) => today - day < TROUBLE_DAYS);
  return cards
    .map((card) => {
      const tallies = recent.flatMap(({ day, cards: byCard }) => {
        const tally = byCard.get(card.id);
        return tally ? { ...tally, age: Math.max(0, today - day) } : [];
      });
      const given = groupBy(
        tallies.flatMap(({ instead }) => instead),
        (guess) => guess,
      );
      return {
        card,
        misses: sumBy(tallies, ({ misses }) => misses),
        instead: maxBy(given, ([, times]) => times.length)?.[0],
        weight: sumBy(tallies, ({ misses, age }) => misses * 0.5 ** (age / TROUBLE_HALF_LIFE)),
      };
    })
    .filter(({ misses }) => misses > 0)
    .sort((a, b) => b.weight - a.weight);
}
