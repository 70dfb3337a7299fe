import { range } from '../../../collections';
import { RESERVED_WORDS } from '../rules/word-sets';
import { Solver } from '../solver/solver';

/** The worst cases of two-letter words with one reserved word added, then any two, and so on. */
export function reservedWorstCases(words: readonly string[]): number[][] {
  const short = words.filter((word) => word.length === 2 && !RESERVED_WORDS.includes(word));
  const found = RESERVED_WORDS.map(() => new Set<number>());
  for (const bits of range(2 ** RESERVED_WORDS.length).slice(1)) {
    const added = RESERVED_WORDS.filter((_, index) => bits & (1 << index));
    const solver = new Solver([...short, ...added]);
    found[added.length - 1]!.add(solver.worstCase(solver.table.all));
  }
  return found.map((costs) => [...costs].sort((a, b) => a - b));
}
