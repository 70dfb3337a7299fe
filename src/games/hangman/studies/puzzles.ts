import { seededRandom, shuffled } from '../../../random';
import { alphabetOf } from '../../../words/spelling/letters';
import { DEFAULT_LIVES, guessedLetters, positionKey, type Position } from '../rules/position';
import { spareMistakes } from '../solver/analysis';
import { branchesAfter, openingBranches, type Branch } from '../solver/branch';

const [FEWEST_WORDS, MOST_WORDS] = [3, 8];

/** A position at which exactly one letter keeps the sure win. */
export interface Puzzle extends Position {
  letter: string;
}

/** One puzzle for each set of words that gives any, in an order that never changes. */
export function findPuzzles(words: readonly string[]): Puzzle[] {
  const alphabet = alphabetOf(words);
  const seen = new Set<string>();
  const bySet = new Map<string, Puzzle>();
  const visit = (branch: Branch): void => {
    const { solver, set, position } = branch;
    const spare = spareMistakes({ position, lives: DEFAULT_LIVES });
    if (set.length < FEWEST_WORDS || spare < 0 || seen.has(positionKey(position))) return;
    seen.add(positionKey(position));
    const guessed = guessedLetters(position);
    const open = alphabet.filter((letter) => !guessed.has(letter));
    const key = solver.table.wordsOf(set).join();
    if (set.length <= MOST_WORDS && !bySet.has(key) && solver.canWin(set, spare)) {
      const [letter, other] = open.filter((each) =>
        solver.holds(set, solver.table.alphabet.indexOf(each), spare),
      );
      if (letter && !other) bySet.set(key, { ...position, letter });
    }
    for (const letter of open) branchesAfter(branch, letter).forEach(visit);
  };
  openingBranches(words).forEach(visit);
  return shuffled([...bySet.values()], seededRandom(1));
}
