import { guessedLetters, mistakesOf, positionKey } from '../rules/position';
import { bestLetter, branchesAfter, type Branch } from '../solver/branch';
import { Careless } from '../solver/careless';
import type { Solver } from '../solver/solver';
import { CLASSIC_LETTERS } from './classic';
import { EssentialsSearch } from './essentials';
import { nextInOrder } from './one-order';
import { OptimalSearch } from './optimal';
import type { CourseId } from './strategy';

/** How one course plays one word length. */
export interface Policy {
  /** Whether careless play will do from here, so that nothing more needs teaching. */
  isEnding(branch: Branch): boolean;
  /** Undefined where the course has no letter. `exact` is false if a tie was left unbroken. */
  choose(branch: Branch): { letter: string; exact: boolean } | undefined;
  /** Whether this letter keeps the course's promise, though it may not be the one chosen. */
  allows(branch: Branch, letter: string): boolean;
  /** The most that careless play can cost from here. */
  endingCost(branch: Branch): number;
}

export interface PolicyLimits {
  /** The mistakes that Essentials and One order may use in a whole game. */
  allowance: number;
  /** The search steps that one position may take. */
  steps: number;
  /** The letters that One order goes down. */
  order?: string[];
}

export function makePolicy(
  id: CourseId,
  solver: Solver,
  { allowance, steps, order }: PolicyLimits,
): Policy {
  const careless = new Careless(solver);
  const attempt = <Result>(search: () => Result): Result | undefined =>
    solver.effort.attempt(search, steps);
  // When in doubt, teach the position: that costs a card, never a game.
  const staysWithin = ({ set }: Branch, mistakes: number): boolean =>
    attempt(() => careless.staysWithin(set, mistakes)) ?? false;
  const isFree = (branch: Branch): boolean => staysWithin(branch, solver.solve(branch.set).upper);
  const exactOrBest = (branch: Branch, search: () => string): ReturnType<Policy['choose']> => {
    const letter = attempt(search);
    return { letter: letter ?? bestLetter(branch), exact: letter !== undefined };
  };
  const endingCost = ({ set }: Branch): number =>
    attempt(() => careless.worstCase(set)) ?? set.length - 1;

  const spareAt = ({ position }: Branch): number => allowance - mistakesOf(position);
  const allows = (branch: Branch, letter: string): boolean => {
    const most = id === 'essentials' ? spareAt(branch) : solver.solve(branch.set).upper;
    return (
      solver.table.alphabet.includes(letter) &&
      !guessedLetters(branch.position).has(letter) &&
      branchesAfter(branch, letter).every(({ cost, set }) => cost + solver.solve(set).upper <= most)
    );
  };

  if (id === 'classic') {
    const choose: Policy['choose'] = ({ position }) => {
      const letter = CLASSIC_LETTERS.get(positionKey(position));
      return letter === undefined ? undefined : { letter, exact: true };
    };
    return { isEnding: isFree, choose, allows, endingCost };
  }

  if (id === 'optimal') {
    const search = new OptimalSearch(solver);
    const choose: Policy['choose'] = (branch) =>
      exactOrBest(branch, () => search.letterFor(branch.set));
    return { isEnding: isFree, choose, allows, endingCost };
  }

  const search = new EssentialsSearch(solver, careless, CLASSIC_LETTERS);
  const choose: Policy['choose'] = (branch) => {
    const spare = spareAt(branch);
    if (staysWithin(branch, spare)) return undefined;
    if (!order) return exactOrBest(branch, () => search.letterFor(branch, spare));
    const letter = nextInOrder(order, branch);
    return letter === undefined ? undefined : { letter, exact: true };
  };
  return { isEnding: (branch) => staysWithin(branch, spareAt(branch)), choose, allows, endingCost };
}
