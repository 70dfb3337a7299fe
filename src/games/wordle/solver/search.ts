import { Effort } from '../../effort';
import { keyOf, SetCache, wordKeys, type SetKey } from '../../set-cache';
import type { Allowed } from '../hard-mode';
import type { ScoreTable } from './score-table';
import { Splitter, type AnswerSet, type Candidate } from './splitter';
import { Surveys } from './surveys';

/** The cost of what cannot be done in the guesses that are left. */
export const IMPOSSIBLE = 100_000_000;

/** Up to this size, the set's own best word is tried before the whole list is scanned. */
const SMALL_SET = 30;
/** No spot has this many guesses left, so a depth and a mode fit in one number. */
const DEPTHS = 64;

/** A lower bound on a spot's cost, and whether that is the cost itself, in the one number that a cache holds. */
type Knowledge = number;

const pack = (bound: number, exact: boolean): Knowledge => 2 * bound + Number(exact);
const boundOf = (known: Knowledge): number => known >> 1;
const isExact = (known: Knowledge): boolean => (known & 1) === 1;

/** A point in a game. */
export interface Spot {
  set: AnswerSet;
  /** Guesses left. */
  depth: number;
  allowed: Allowed;
}

/**
 * Finds the fewest guesses in total, summed over a set of answers. It tries the `width` most
 * promising guesses at each spot. With a width of Infinity its results are proven.
 */
export class Search {
  readonly splitter: Splitter;

  private readonly surveys: Surveys;
  private readonly keys: Int32Array;
  private readonly costs = new SetCache();
  private readonly choices = new SetCache();

  constructor(
    readonly table: ScoreTable,
    readonly width: number,
    readonly effort = new Effort(),
  ) {
    this.splitter = new Splitter(table);

    this.surveys = new Surveys(this.splitter, table);
    this.keys = wordKeys(table.answerCount);
  }

  /** The spot's cost if that is below `limit`; otherwise a lower bound, of `limit` or more. */
  cost(spot: Spot, limit = IMPOSSIBLE): number {
    const { set, depth } = spot;
    if (set.length <= 2 || depth <= 1) return trivialCost(set.length, depth);
    const key = this.keyOf(spot);
    const known = this.known(spot, key);
    if (isExact(known) || boundOf(known) >= limit) return boundOf(known);

    const { guess, cost } = this.search(spot, boundOf(known), limit);
    this.costs.set(key, pack(cost, guess >= 0));
    if (guess >= 0) this.choices.set(key, guess);
    return cost;
  }

  /** A guess that achieves the spot's cost, which must be possible. */
  choice(spot: Spot): number {
    const { set } = spot;
    if (set.length <= 2) return set[0]!;
    const bestAnswer = this.splitter.bestAnswer(set);
    if (isUnbeatable(bestAnswer.collisions, spot.depth)) return bestAnswer.guess;
    this.cost(spot);
    // The cache may have forgotten it.
    return this.choices.get(this.keyOf(spot)) ?? this.search(spot, 0, IMPOSSIBLE).guess;
  }

  /** As `cost`, with this guess first. */
  costWith({ set, depth, allowed }: Spot, guess: number, limit = IMPOSSIBLE): number {
    let total = set.length;
    const open: { spot: Spot; bound: number }[] = [];
    // Every bucket gets its cheap bound before any is searched, as that is often enough.
    for (const { score, set: bucket } of this.splitter.buckets(set, guess)) {
      if (bucket.length <= 2 || depth <= 2) {
        total += trivialCost(bucket.length, depth - 1);
        continue;
      }
      const spot = { set: bucket, depth: depth - 1, allowed: allowed.after(guess, score) };
      const known = this.known(spot, this.keyOf(spot));
      total += boundOf(known);
      if (!isExact(known)) open.push({ spot, bound: boundOf(known) });
    }
    open.sort((a, b) => b.spot.set.length - a.spot.set.length);
    for (const { spot, bound } of open) {
      if (total >= limit) break;
      total += this.cost(spot, limit === IMPOSSIBLE ? limit : limit - total + bound) - bound;
    }
    return Math.min(total, IMPOSSIBLE);
  }

  /** The guesses that could cost less than `limit`, most promising first. */
  candidates({ set, depth, allowed }: Spot, limit = IMPOSSIBLE, most = this.width): Candidate[] {
    const { splitter } = this;
    const guesses = allowed.guesses();
    this.effort.spend(guesses.length);
    // With two guesses left, the first must tell every answer apart. One that tells none is useless.
    const maxCollisions = depth === 2 ? 0 : Math.min(set.length - 2, limit - 1 - 2 * set.length);
    const sifted = maxCollisions < 0 ? [] : this.sift(set, guesses, maxCollisions);
    const found: Candidate[] = [];
    let worst = Infinity;
    const trim = (): void => {
      found.sort((a, b) => a.rank - b.rank || a.guess - b.guess).splice(most);
      if (found.length === most) worst = found[most - 1]!.rank;
    };
    // The set's own words may collide once more, since one of them wins at once.
    for (const guess of [
      ...set,
      ...sifted.filter((other) => other >= this.table.answerCount || !set.includes(other)),
    ]) {
      const candidate = splitter.weigh(set, guess);
      if (candidate.bound < limit && candidate.rank < worst && found.push(candidate) > 4 * most)
        trim();
    }
    trim();
    return found;
  }

  private sift(set: AnswerSet, guesses: Int32Array, maxCollisions: number): number[] {
    const shortlist = this.surveys.shortlist(set, guesses, set.length - maxCollisions);
    return this.splitter.sift(set, shortlist, maxCollisions);
  }

  /** The best guess and its cost, or -1 and the limit if none costs less than that. */
  private search(spot: Spot, floor: number, limit: number): { guess: number; cost: number } {
    const best = { guess: -1, cost: limit };
    const attempt = (guess: number): void => {
      const cost = this.costWith(spot, guess, best.cost);
      if (cost < best.cost) Object.assign(best, { guess, cost });
    };
    // A good cost early on lets the scan drop most guesses after a few answers.
    if (spot.set.length <= SMALL_SET) attempt(this.splitter.bestAnswer(spot.set).guess);
    if (best.cost <= floor) return best;
    for (const { guess, bound } of this.candidates(spot, best.cost)) {
      if (bound < best.cost) attempt(guess);
      if (best.cost <= floor) break;
    }
    return best;
  }

  /** What the cache holds, or else what the set's own words show. */
  private known({ set, depth }: Spot, key: SetKey): Knowledge {
    let known = this.costs.get(key);
    if (known === undefined) {
      const { collisions } = this.splitter.bestAnswer(set, 2);
      const exact = isUnbeatable(collisions, depth);
      known = pack(2 * set.length - Number(collisions === 0), exact);
      this.costs.set(key, known);
    }
    return known;
  }

  private keyOf({ set, depth, allowed }: Spot): SetKey {
    return keyOf(this.keys, set, allowed.id * DEPTHS + depth);
  }
}

/**
 * Of one of the set's own words. No other word does better than 2n, which one collision already
 * achieves, provided that there are two guesses left for the pair that collides.
 */
function isUnbeatable(collisions: number, depth: number): boolean {
  return collisions === 0 || (collisions === 1 && depth > 2);
}

/** For sets of one or two, or with at most one guess left. */
function trivialCost(size: number, depth: number): number {
  return size <= depth ? 2 * size - 1 : IMPOSSIBLE;
}
