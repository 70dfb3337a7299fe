import { maxBy, range } from '../../../collections';
import { alphabetOf } from '../../../words/spelling/letters';
import { Effort } from '../../effort';
import { DEFAULT_LIVES, lengthOf } from '../rules/position';
import { RESERVED_WORDS } from '../rules/word-sets';
import { analyse, type Analysis } from '../solver/analysis';
import { bestLetter, openingBranches } from '../solver/branch';
import { Solver } from '../solver/solver';
import { judge, type Verdict } from '../solver/verdict';
import { findOneOrder, type OneOrder } from '../strategies/one-order';
import type { NoTree } from '../strategies/strategy';
import { countPositions, type PositionCount } from './all-positions';

/** The figures of "Why it works". */
export interface Proof {
  lives: number;
  lengths: { length: number; words: number; worstCase: number }[];

  /** The shortest length that needs the most mistakes: every opening, and how the best one fares. */
  hardest: { length: number; openings: Analysis['letters']; verdict: Verdict };
  oneOrder: OneOrder | NoTree;
  reserved: number[][];
  positions: PositionCount;
}

export function prove(words: readonly string[]): Proof {
  const lives = DEFAULT_LIVES;
  const openings = openingBranches(words);
  const hardest = maxBy(openings, ({ solver, set }) => solver.worstCase(set))!;
  const question = { position: hardest.position, words: [...hardest.solver.table.words], lives };
  return {
    lives,
    lengths: openings.map(({ solver, set, position }) => ({
      length: lengthOf(position),
      words: set.length,
      worstCase: solver.worstCase(set),
    })),

    hardest: {
      length: lengthOf(hardest.position),
      openings: analyse(question, alphabetOf(words)).letters,
      verdict: judge({ ...question, letter: bestLetter(hardest) }),
    },
    oneOrder: findOneOrder(openingBranches(words, new Effort()), lives),
    reserved: reservedWorstCases(words),
    positions: countPositions(words, lives)!,
  };
}

/** The worst cases of two-letter words with one reserved word added, then any two, and so on. */
function reservedWorstCases(words: readonly string[]): number[][] {
  const short = words.filter((word) => word.length === 2 && !RESERVED_WORDS.includes(word));
  const found = RESERVED_WORDS.map(() => new Set<number>());
  for (const bits of range(2 ** RESERVED_WORDS.length).slice(1)) {
    const added = RESERVED_WORDS.filter((_, index) => bits & (1 << index));
    const solver = new Solver([...short, ...added]);
    found[added.length - 1]!.add(solver.worstCase(solver.table.all));
  }
  return found.map((costs) => [...costs].sort((a, b) => a - b));
}
