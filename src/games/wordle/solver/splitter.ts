import type { ScoreTable } from './score-table';

/** How much a guess's bound counts in its rank. Tuned on the shipped lists. */
const BOUND_WEIGHT = 8;

/** Indexes of answers. */
export type AnswerSet = readonly number[];

export interface Bucket {
  score: number;
  set: number[];
}

export interface Candidate {
  guess: number;
  /** The fewest guesses in total that it could possibly need. */
  bound: number;
  /** How many different ones the answers give. */
  colourings: number;
  /** Lower is more promising. */
  rank: number;
}

/**
 * The inner loops: how guesses split a set of answers.
 *
 * Of m answers with one colouring, the next guess finds at most one, so they take at least 2m - 1
 * guesses. Summed over the colourings, n answers take at least 2n, plus one for each *collision*
 * (an answer whose colouring an earlier one has too), less one if the guess may be the answer.
 */
export class Splitter {
  /** A colouring has been seen for the present guess if it bears the present stamp. */
  private readonly stamps: Int32Array;
  private readonly sizes: Int32Array;
  private readonly rows: Int32Array;
  private stamp = 0;

  constructor(private readonly table: ScoreTable) {
    this.stamps = new Int32Array(table.win + 1);
    this.sizes = new Int32Array(table.win + 1);
    this.rows = new Int32Array(table.answerCount);
  }

  /** The answers that are left after each colouring but the winning one. */
  buckets(set: AnswerSet, guess: number): Bucket[] {
    const { stamps, sizes: slots, table } = this;
    const stamp = this.reserveStamps(1) + 1;
    const buckets: Bucket[] = [];
    for (const answer of set) {
      if (answer === guess) continue;
      const score = table.scoreOf(guess, answer);
      if (stamps[score] === stamp) {
        buckets[slots[score]!]!.set.push(answer);
      } else {
        stamps[score] = stamp;
        slots[score] = buckets.push({ score, set: [answer] }) - 1;
      }
    }
    return buckets;
  }

  /** The set's own word with the fewest collisions. They are counted no further than `enough`. */
  bestAnswer(set: AnswerSet, enough = set.length): { guess: number; collisions: number } {
    const { stamps } = this;
    const { scores, stride } = this.table;
    let stamp = this.reserveStamps(set.length);
    let best = set[0]!;
    let fewest = enough;
    for (let index = 0; index < set.length && fewest > 0; index++) {
      const guess = set[index]!;
      let collisions = 0;
      stamp++;
      for (let other = 0; other < set.length && collisions < fewest; other++) {
        const score = scores[set[other]! * stride + guess]!;
        if (stamps[score] === stamp) collisions++;
        stamps[score] = stamp;
      }
      if (collisions < fewest) [best, fewest] = [guess, collisions];
    }
    return { guess: best, collisions: fewest };
  }

  /** The guesses with at most so many collisions. One with none ends the scan: it is enough. */
  sift(set: AnswerSet, guesses: ArrayLike<number>, maxCollisions: number): number[] {
    const { stamps, rows } = this;
    const { scores, stride } = this.table;
    const size = set.length;
    const count = guesses.length;
    for (let index = 0; index < size; index++) rows[index] = set[index]! * stride;
    let stamp = this.reserveStamps(count);
    const kept: number[] = [];
    for (let index = 0; index < count; index++) {
      const guess = guesses[index]!;

      let spare = maxCollisions;
      stamp++;
      for (let answer = 0; answer < size; answer++) {
        const score = scores[rows[answer]! + guess]!;
        // No branch here: the processor could not predict it.
        spare -= +(stamps[score] === stamp);
        stamps[score] = stamp;
        if (spare < 0) break;
      }
      if (spare === maxCollisions) return [guess];
      if (spare >= 0) kept.push(guess);
    }
    return kept;
  }

  /** For each of the guesses, how many different colourings the set gives it. */
  colourings(set: AnswerSet, guesses: Int32Array): Uint16Array {
    const { stamps, rows } = this;
    const { scores, stride } = this.table;
    const size = set.length;
    for (let index = 0; index < size; index++) rows[index] = set[index]! * stride;
    let stamp = this.reserveStamps(guesses.length);
    const counts = new Uint16Array(guesses.length);
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index]!;
      let count = size;
      stamp++;
      for (let answer = 0; answer < size; answer++) {
        const score = scores[rows[answer]! + guess]!;
        count -= +(stamps[score] === stamp);
        stamps[score] = stamp;
      }
      counts[index] = count;
    }
    return counts;
  }

  /** Ranks by squared bucket sizes, which favours many small buckets. */
  weigh(set: AnswerSet, guess: number): Candidate {
    const { stamps, sizes } = this;
    const { scores, stride, win } = this.table;
    const stamp = this.reserveStamps(1) + 1;
    let collisions = 0;
    let pairs = 0;
    for (let index = 0; index < set.length; index++) {
      const score = scores[set[index]! * stride + guess]!;
      const seen = +(stamps[score] === stamp);
      const earlier = seen * sizes[score]!;
      stamps[score] = stamp;
      sizes[score] = earlier + 1;
      collisions += seen;
      pairs += earlier;
    }
    const bound = 2 * set.length + collisions - +(stamps[win] === stamp);
    return {
      guess,
      bound,
      colourings: set.length - collisions,
      rank: pairs + BOUND_WEIGHT * bound,
    };
  }

  private reserveStamps(count: number): number {
    if (this.stamp + count >= 2 ** 30) {
      this.stamps.fill(0);
      this.stamp = 0;
    }
    this.stamp += count;
    return this.stamp - count;
  }
}
