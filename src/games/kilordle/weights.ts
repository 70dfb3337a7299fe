import { groupBy, sumBy } from '../../collections';
import { pairsOf, type Pair } from './pairs';

/** Weights are whole millionths, so that checking them involves no rounding. */
export const UNIT = 1_000_000;

export type Weights = Record<Pair, number>;

export interface Weighing {
  total: number;
  heaviest: number;
  /** The fewest words that any cover can have. Zero if the weights prove nothing. */
  bound: number;
}

/**
 * A cover holds every pair, so its words together weigh at least the total. If no word weighs
 * more than 1, it has at least that many words.
 */
export function weigh(
  weights: Weights,
  pairs: readonly Pair[],
  guesses: readonly string[],
): Weighing {
  const wanted = new Map(pairs.map((pair) => [pair, weights[pair] ?? 0]));
  const total = sumBy(wanted.values(), (weight) => weight);
  const heaviest = guesses.reduce(
    (most, word) =>
      Math.max(
        most,
        sumBy(pairsOf(word), (pair) => wanted.get(pair) ?? 0),
      ),
    0,
  );
  const sound =
    heaviest <= UNIT &&
    [...wanted.values()].every((weight) => Number.isInteger(weight) && weight >= 0);
  return { total, heaviest, bound: sound ? Math.ceil(total / UNIT) : 0 };
}

/** A word has one letter in each place, so the place with the most pairs needs that many words. */
export function placeBound(pairs: readonly Pair[]): number {
  const places = groupBy(pairs, (pair) => parseInt(pair));
  return Math.max(0, ...[...places.values()].map(({ length }) => length));
}
