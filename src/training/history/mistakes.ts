import { compareScores, groupBy, sumBy } from '../../collections';
import { type Card, cardIn, type HabitOf, type Mistake } from '../../course';
import { daysSince } from '../days';
import { DAYS_TO_MEND, isMended } from '../schedule/cards/card-state';
import { rescuesOf, type Study } from '../schedule/study';
import type { DayTotals } from './replay';

/** A miss counts half as much towards a trouble spot after this many days. */
const TROUBLE_HALF_LIFE = 7;
/** Less than this is no habit. */
const HABIT = { mistakes: 3, days: 2 };

/** Longest ago first, if the days are in order. */
export function mistakesIn(days: readonly DayTotals[], today = Infinity): Mistake[] {
  const isAhead = ({ day }: DayTotals): boolean => day > today + 1;
  return [...days.filter(isAhead), ...days.filter((totals) => !isAhead(totals))].flatMap(
    ({ day, cards }) =>
      [...cards].flatMap(([card, { slips }]) => slips.map((slip) => ({ ...slip, card, day }))),
  );
}

/** Mistakes that have something in common, with the commonest group first. */
export function alike<Key>(
  mistakes: readonly Mistake[],
  keyOf: (mistake: Mistake) => Key,
): [Key, Mistake[]][] {
  return [...groupBy(mistakes, keyOf)].sort(([, a], [, b]) => b.length - a.length);
}

export function countDays(mistakes: readonly Mistake[]): number {
  return new Set(mistakes.map(({ day }) => day)).size;
}

export interface Habit {
  code: string;
  mistakes: Mistake[];
}

/** The commonest first. */
export function habitsIn(mistakes: readonly Mistake[], habitOf: HabitOf): Habit[] {
  return alike(mistakes, habitOf).flatMap(([code, group]) =>
    code && group.length >= HABIT.mistakes && countDays(group) >= HABIT.days
      ? { code, mistakes: group }
      : [],
  );
}

/** How the cards that a habit struck have gone since its last mistake. */
export interface Mending {
  /** Those of them that are still asked. */
  cards: number;
  /** Those that have been right on enough days. */
  mended: number;
  /** The most days that any of them still needs. */
  daysLeft: number;
}

export function mendingOf(
  mistakes: readonly Mistake[],
  days: readonly DayTotals[],
  study: Study,
): Mending {
  const { course, states, today } = study;
  const quiet = Math.min(...new Set(mistakes.map(({ day }) => daysSince(day, today))));
  const since = days.filter(({ day }) => daysSince(day, today) < quiet);
  const struck = [...new Set(mistakes.map(({ card }) => card))]
    .filter((id) => states.has(id) && cardIn(course, id))
    .map((id) =>
      since.flatMap(({ cards }) => cards.get(id) ?? []).filter(({ answers }) => answers > 0),
    );
  const rightDays = struck.map(
    (tallies) => tallies.filter(({ slips }) => slips.length === 0).length,
  );
  return {
    cards: struck.length,
    mended: rightDays.filter((count) => count >= DAYS_TO_MEND).length,
    daysLeft: DAYS_TO_MEND - Math.min(DAYS_TO_MEND, ...rightDays),
  };
}

export function isHabitMended({ cards, mended }: Mending): boolean {
  return cards > 0 && mended === cards;
}

/** One card's mistakes, by the asking in which they were made. */
function byAsking(mistakes: readonly Mistake[]): Mistake[][] {
  const askings: Mistake[][] = [];
  for (const mistake of mistakes) {
    if (mistake.follows && askings.length > 0) askings.at(-1)!.push(mistake);
    else askings.push([mistake]);
  }
  return askings;
}

export interface TroubleSpot {
  card: Card;
  /** The first mistake of each asking that was missed. */
  mistakes: Mistake[];
  /** The mistake that was made in most of those, and in how many. */
  usual: Mistake;
  usualTimes: number;
  /** The days on which it has been right since, once those are enough to mend it. */
  mendedOn?: number;
}

/** The cards that were missed, worst of late first and the mended last. */
export function troubleSpots(mistakes: readonly Mistake[], study: Study): TroubleSpot[] {
  const byCard = groupBy(
    mistakes.filter(({ isNoMiss }) => !isNoMiss),
    ({ card }) => card,
  );
  const weightOf = (spot: TroubleSpot): number =>
    sumBy(spot.mistakes, ({ day }) => 0.5 ** (daysSince(day, study.today) / TROUBLE_HALF_LIFE));
  return [...study.course.cards, ...rescuesOf(study)]
    .flatMap((card): TroubleSpot[] => {
      const [own, state] = [byCard.get(card.id), study.states.get(card.id)];
      if (!own || !state) return [];
      const keyOf = ({ guess, wanted }: Mistake): string | undefined => guess ?? wanted;
      const askings = byAsking(own);
      const distinct = askings.flatMap((asking) =>
        alike(asking, keyOf).map(([, [first]]) => first!),
      );
      const [, usual] = alike(distinct.reverse(), keyOf)[0]!;
      return [
        {
          card,
          mistakes: askings.map(([first]) => first!),
          usual: usual[0]!,
          usualTimes: usual.length,
          mendedOn: isMended(state) ? state.rightDays : undefined,
        },
      ];
    })
    .map((spot) => ({ spot, rank: [Number(!!spot.mendedOn), -weightOf(spot)] }))
    .sort((a, b) => compareScores(a.rank, b.rank))
    .map(({ spot }) => spot);
}
