import type { Effort } from '../../effort';
import type { Fits } from '../rules/phrase';
import { afterGuess, byOpening, type Position } from '../rules/position';
import { PhraseSolver } from './phrase-solver';
import { Solver } from './solver';
import type { WordSet } from './word-table';

/** A position as the searches see it: with its solver, and its fitting words as a set. */
export interface Branch {
  solver: Solver;
  position: Position;
  set: WordSet;
  /** The mistakes that the last guess cost: 1 for a miss, else 0. */
  cost: number;
}

export function branchAt(position: Position, { words, slots }: Fits, effort?: Effort): Branch {
  const solver = slots ? new PhraseSolver(slots, effort) : new Solver(words, effort);
  return { solver, position, set: solver.table.all, cost: 0 };
}

/** The start of the game for each word length, and each shape of phrase. */
export function openingBranches(words: readonly string[], effort?: Effort): Branch[] {
  return byOpening(words).map(({ position, ...fits }) => branchAt(position, fits, effort));
}

/** The miss first, if a word allows one, then each hit. */
export function branchesAfter({ solver, position, set }: Branch, letter: string): Branch[] {
  const { table } = solver;
  const index = table.alphabet.indexOf(letter);
  return [table.miss(set, index), ...table.hits(set, index)].flatMap((left, order) =>
    left.length === 0
      ? []
      : {
          solver,
          position: afterGuess(position, letter, table.answerAt(left, 0)),
          set: left,
          cost: order === 0 ? 1 : 0,
        },
  );
}

/** The letters that tell the fitting words apart, commonest first. */
export function usefulLetters({ solver: { table }, set }: Branch): string[] {
  return table.usefulLetters(set).map((letter) => table.alphabet[letter]!);
}

/** The commonest letter that achieves the worst case, or the best bound known for it. */
export function bestLetter(branch: Branch): string {
  const { solver, set } = branch;
  const { table, effort } = solver;
  const { upper } = solver.solve(set);
  const proven = effort.attempt(() =>
    table.usefulLetters(set).find((letter) => solver.holds(set, letter, upper)),
  );
  if (proven !== undefined && !effort.timeUp()) return table.alphabet[proven]!;

  // With no time to solve what follows, keep to the play that gave the bound.
  const letters = usefulLetters(branch);
  const keepsBound = (letter: string): boolean =>
    branchesAfter(branch, letter).every(
      (next) => next.cost + solver.quickBounds(next.set).upper <= upper,
    );
  return letters.find(keepsBound) ?? letters[0]!;
}

/** The replies that cost best play the most, the miss first. */
export function cruellestReplies(branch: Branch, letter: string): Branch[] {
  const replies = branchesAfter(branch, letter);
  const costs = replies.map(({ solver, set, cost }) => cost + solver.solve(set).upper);
  const highest = Math.max(...costs);
  return replies.filter((_, index) => costs[index] === highest);
}
