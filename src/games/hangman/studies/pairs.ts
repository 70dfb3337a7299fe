import { memoized } from '../../../collections';
import { byLength } from '../../../words/spelling/letters';
import { PhraseSolver } from '../solver/phrase-solver';

export interface PairTable {
  lengths: number[];
  /** For each length, the worst case together with each length. */
  worstCases: number[][];
}

export function phraseWorstCase(slots: readonly string[][]): number {
  const solver = new PhraseSolver(slots);
  return solver.worstCase(solver.table.all);
}

/** Best play's worst case for any two words, by their lengths. */
export function pairTable(words: readonly string[]): PairTable {
  const groups = byLength(words);
  const solved = memoized((pair) =>
    phraseWorstCase(pair.split(',').map((length) => groups.get(Number(length))!)),
  );
  const lengths = [...groups.keys()];
  return {
    lengths,
    worstCases: lengths.map((a) => lengths.map((b) => solved([a, b].sort().join()))),
  };
}
