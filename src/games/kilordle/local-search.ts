import { maxBy, sumBy } from '../../collections';
import { pick, type Random } from '../../random';
import type { Effort } from '../effort';
import type { Problem } from './problem';

/** Takes the word that covers the most, again and again. Pairs that few words have count for more. */
export function greedyCover({ covers, coveredBy }: Problem): number[] {
  const worth = coveredBy.map(({ length }) => 1 + 1 / length);
  const cover: number[] = [];
  while (worth.some((value) => value > 0)) {
    const word = maxBy(covers.keys(), (candidate) =>
      sumBy(covers[candidate]!, (pair) => worth[pair]!),
    )!;
    for (const pair of covers[word]!) worth[pair] = 0;
    cover.push(word);
  }
  return cover;
}

/**
 * Holds one word fewer than the best cover, and swaps words until those cover everything too.
 * A pair gains weight for each swap that leaves it uncovered, so hard pairs get their turn.
 */
export class LocalSearch {
  best: number[];
  /** Oldest first. */
  private readonly chosen: number[] = [];
  private readonly counts: Int32Array;
  private readonly weights: Int32Array;
  /** A pair's weight while it is uncovered, and otherwise 0. */
  private readonly gains: Int32Array;
  private readonly uncovered: number[];
  private readonly droppedAt: Int32Array;
  private swaps = 0;

  constructor(
    private readonly problem: Problem,
    cover: number[],
    private readonly random: Random,
  ) {
    const { pairs, words } = problem;
    this.best = cover;
    this.counts = new Int32Array(pairs.length);
    this.weights = new Int32Array(pairs.length).fill(1);
    this.gains = this.weights.slice();
    this.uncovered = [...pairs.keys()];
    this.droppedAt = new Int32Array(words.length);
    for (const word of cover) this.add(word);
  }

  /** Goes on until `best` has `goal` words, or the effort stops it. */
  run(goal: number, effort: Effort): void {
    const { chosen, uncovered, weights, gains } = this;
    for (;;) {
      while (uncovered.length === 0) {
        this.best = [...chosen];
        if (chosen.length <= goal) return;
        this.dropLightest(chosen.length);
      }
      this.swaps++;
      // The newest word stays, or the search would only undo its last swap.
      const dropped = this.dropLightest(chosen.length - 1);
      const candidates = this.problem.coveredBy[pick(uncovered, this.random)]!;
      this.add(this.mostGainful(candidates, dropped));
      for (const pair of uncovered) gains[pair] = ++weights[pair]!;
      effort.spend(candidates.length + chosen.length);
    }
  }

  /** Ties go to the word that has been out of the cover longest. */
  private mostGainful(candidates: readonly number[], except: number): number {
    const { gains, droppedAt } = this;
    const { covers } = this.problem;
    let best = except;
    let most = 0;
    for (const word of candidates) {
      let gain = 0;
      for (const pair of covers[word]!) gain += gains[pair]!;
      if (gain < most || word === except) continue;
      if (gain > most || droppedAt[word]! < droppedAt[best]!) [best, most] = [word, gain];
    }
    return best;
  }

  private add(word: number): void {
    this.chosen.push(word);
    for (const pair of this.problem.covers[word]!) {
      if (this.counts[pair]!++ > 0) continue;
      this.gains[pair] = 0;
      this.uncovered.splice(this.uncovered.indexOf(pair), 1);
    }
  }

  /** Of the `among` oldest words, drops the one whose loss uncovers the least weight. */
  private dropLightest(among: number): number {
    const { chosen, counts, weights } = this;
    const { covers } = this.problem;
    let lightest = 0;
    let least = Infinity;
    for (let index = 0; index < among; index++) {
      let loss = 0;
      for (const pair of covers[chosen[index]!]!) if (counts[pair] === 1) loss += weights[pair]!;
      if (loss < least) [lightest, least] = [index, loss];
    }
    const [word] = chosen.splice(lightest, 1) as [number];
    this.droppedAt[word] = this.swaps;
    for (const pair of covers[word]!) {
      if (--counts[pair]! > 0) continue;
      this.gains[pair] = weights[pair]!;
      this.uncovered.push(pair);
    }
    return word;
  }
}
