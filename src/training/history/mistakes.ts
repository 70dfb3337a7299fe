import { compareScores, groupBy, sumBy } from '../../collections';
import type { Card, HabitOf, Mistake } from '../../course';
import { isMended } from '../schedule/card-state';
import { rescuesOf, type Study } from '../schedule/study';
import type { DayTotals } from './replay';

/** A miss counts half as much towards a trouble spot after this many days. */
const TROUBLE_HALF_LIFE = 7;
/** Less than this is no habit. */
const HABIT = { mistakes: 3, days: 2 };

/** Earliest first, if the days are. */
export function mistakesIn(days: readonly DayTotals[]): Mistake[] {
  return days.flatMap(({ day, cards }) =>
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

export interface TroubleSpot {
  card: Card;
  mistakes: Mistake[];
  /** The mistake that was made most often. */
  usual: Mistake;
  /** The days on which it has been right since, once those are enough to mend it. */
  mendedOn?: number;
}

/** The cards that were missed, worst of late first and the mended last. */
export function troubleSpots(mistakes: readonly Mistake[], study: Study): TroubleSpot[] {
  const byCard = groupBy(mistakes, ({ card }) => card);
  const weightOf = (spot: TroubleSpot): number =>
    sumBy(spot.mistakes, ({ day }) => 0.5 ** (Math.max(0, study.today - day) / TROUBLE_HALF_LIFE));
  return [...study.course.cards, ...rescuesOf(study)]
    .flatMap((card): TroubleSpot[] => {
      const [own, state] = [byCard.get(card.id), study.states.get(card.id)];
      if (!own || !state) return [];
      const [[, usual]] = alike([...own].reverse(), ({ guess, wanted }) => guess ?? wanted) as [
        [unknown, Mistake[]],
      ];
      return [
        {
          card,
          mistakes: own,
          usual: usual[0]!,
          mendedOn: isMended(state) ? state.rightDays : undefined,
        },
      ];
    })
    .map((spot) => ({ spot, rank: [Number(!!spot.mendedOn), -weightOf(spot)] }))
    .sort((a, b) => compareScores(a.rank, b.rank))
    .map(({ spot }) => spot);
}
