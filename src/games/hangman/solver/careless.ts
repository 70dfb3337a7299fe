import { keyOf, SetCache } from '../../set-cache';
import type { Solver } from './solver';
import type { WordSet } from './word-table';

/** Judges careless play: guessing any letter of any fitting word, now and to the end. */
export class Careless {
  private readonly verdicts = new SetCache();

  constructor(private readonly solver: Solver) {}

  /** Hits leave subsets, which are never harder, so only runs of misses need trying. */
  staysWithin(set: WordSet, mistakes: number): boolean {
    if (set.length - 1 <= mistakes) return true;
    if (mistakes < 0) return false;
    const { table, effort } = this.solver;
    const key = keyOf(table.keys, set, mistakes);
    const known = this.verdicts.get(key);
    if (known !== undefined) return known === 1;

    effort.spend(set.length);
    const counts = table.countLetters(set);
    const isRisky = (letter: number): boolean => counts[letter]! < set.length;
    // Rare letters make the longest runs, so they go first.
    const within =
      table.usefulLetters(set, counts).filter(isRisky).length <= mistakes ||
      table
        .unlikeLetters(set, counts)
        .filter(isRisky)
        .reverse()
        .every((letter) => this.staysWithin(table.miss(set, letter), mistakes - 1));
    this.verdicts.set(key, Number(within));
    return within;
  }

  worstCase(set: WordSet): number {
    let mistakes = 0;
    while (!this.staysWithin(set, mistakes)) mistakes++;
    return mistakes;
  }
}
