import { maxBy, sumBy } from '../../../collections';
import { compareLetters } from '../../../words/spelling/letters';
import { guessedLetters } from '../rules/position';
import { branchesAfter, type Branch } from '../solver/branch';
import { Careless } from '../solver/careless';
import { Solver } from '../solver/solver';
import type { WordSet } from '../solver/word-table';
import type { NoTree } from './strategy';

export interface OneOrder {
  /** No shorter order wins. */
  letters: string[];
  /** How many orders of this length win, and whether there was time to compare them all. */
  rivals: number;
  exact: boolean;
}

/** Words that careless play could still lose, with the mistakes that may yet be made on them. */
interface Risk {
  solver: Solver;
  careless: Careless;
  set: WordSet;
  spare: number;
}

function isSafe({ careless, set, spare }: Risk): boolean {
  return careless.staysWithin(set, spare);
}

/** Null if the letter gives up a sure win. A letter that no fitting word has is skipped. */
function afterLetter(risks: readonly Risk[], letter: string): Risk[] | null {
  const left: Risk[] = [];
  for (const risk of risks) {
    const { solver, set, spare } = risk;
    const index = solver.table.alphabet.indexOf(letter);
    const miss = solver.table.miss(set, index);
    solver.effort.spend(set.length);
    if (miss.length === set.length) {
      left.push(risk);
      continue;
    }
    if (!solver.holds(set, index, spare)) return null;
    const parts = solver.table.hits(set, index).map((hit) => ({ ...risk, set: hit }));
    if (miss.length > 0) parts.push({ ...risk, set: miss, spare: spare - 1 });
    left.push(...parts.filter((part) => !isSafe(part)));
  }
  return left;
}

/** The first letter of the order that has not been guessed, and that some fitting word has. */
export function nextInOrder(
  order: readonly string[],
  { solver: { table }, set, position }: Branch,
): string | undefined {
  const guessed = guessedLetters(position);
  const counts = table.countLetters(set);
  return order.find((letter) => !guessed.has(letter) && counts[table.alphabet.indexOf(letter)]);
}

/** Summed over the words, up to the end of the order. */
function mistakesWithin(order: readonly string[], branch: Branch): number {
  const letter = nextInOrder(order, branch);
  if (letter === undefined) return 0;
  return sumBy(
    branchesAfter(branch, letter),
    (next) => next.cost * next.set.length + mistakesWithin(order, next),
  );
}

/**
 * The shortest list of letters that wins at every length, with careless play after it. Lengths are
 * tried in turn, so finding one also proves that no shorter one exists. All the openings must
 * share one `Effort`.
 */
export function findOneOrder(openings: readonly Branch[], lives: number): OneOrder | NoTree {
  const { effort } = openings[0]!.solver;
  const start = openings.map(({ solver, set }) => ({
    solver,
    careless: new Careless(solver),
    set,
    spare: lives - 1,
  }));
  const winning: string[][] = [];

  /** Whether some order is still alive at its full length. */
  const extend = (order: string[], risks: Risk[], length: number): boolean => {
    if (risks.length === 0) winning.push(order);
    if (risks.length === 0 || order.length === length) return true;
    // A letter that tells no risky words apart would only make the order longer.
    const useful = risks.flatMap(({ solver: { table }, set }) =>
      table.usefulLetters(set).map((letter) => table.alphabet[letter]!),
    );
    let alive = false;
    for (const letter of [...new Set(useful)].sort(compareLetters)) {
      const left = afterLetter(risks, letter);
      if (left && extend([...order, letter], left, length)) alive = true;
    }
    return alive;
  };

  const outcome = effort.attempt(() => {
    if (!start.every(({ solver, set, spare }) => solver.canWin(set, spare))) return 'no-sure-win';
    const risks = start.filter((risk) => !isSafe(risk));
    for (let length = 0; winning.length === 0; length++)
      if (!extend([], risks, length)) return 'no-order';
    return 'found';
  });
  if (outcome === 'no-sure-win' || outcome === 'no-order') return { fault: outcome };
  if (winning.length === 0) return { fault: 'out-of-time' };
  // The orders were found alphabetically, and a tie goes to the first.
  const letters = maxBy(
    winning,
    (order) => -sumBy(openings, (opening) => mistakesWithin(order, opening)),
  )!;
  return { letters, rivals: winning.length, exact: outcome !== undefined };
}
