import { Effort, isProven } from '../effort';
import type { Bounds, TimeUp } from '../effort';
import { branchAt } from './branch';
import type { Branch } from './branch';
import { guessedLetters, mistakesOf } from './position';
import type { Position } from './position';
import { WinChances } from './win-chance';
import type { Chance } from './win-chance';

export interface Question {
  position: Position;
  /** The words that fit; at least one. */
  words: string[];
  lives: number;
}

/** Worst cases count further mistakes, not those already made. */
export interface Analysis {
  worstCase: Bounds;
  letters: Record<string, Bounds>;
  winChance: Chance;
}

/** The mistakes that can still be made without losing. */
export function spareMistakes({ position, lives }: Omit<Question, 'words'>): number {
  return lives - 1 - mistakesOf(position);
}

/** The worst case with this letter first, given the position's own. */
export function letterWorstCase(
  { solver, set }: Branch,
  letter: string,
  position: Bounds,
  steps = Infinity,
): Bounds {
  const index = solver.table.alphabet.indexOf(letter);
  const miss = solver.table.miss(set, index);
  if (miss.length === 0) return position;

  const holds = isProven(position)
    ? solver.effort.attempt(() => solver.holds(set, index, position.upper), steps)
    : undefined;
  if (holds !== undefined) {
    const exact = position.upper + (holds ? 0 : 1);
    return { lower: exact, upper: exact };
  }
  const afterMiss = solver.quickBounds(miss);
  return {
    lower: Math.max(position.lower, afterMiss.lower + 1),
    upper: Math.max(position.upper, Math.min(afterMiss.upper, position.upper) + 1),
  };
}

export function analyse(
  question: Question,
  alphabet: readonly string[],
  timeUp?: TimeUp,
): Analysis {
  const branch = branchAt(question.position, question.words, new Effort(timeUp));
  const worstCase = branch.solver.solve(branch.set);
  const guessed = guessedLetters(question.position);
  const letters = alphabet
    .filter((letter) => !guessed.has(letter))
    .map((letter) => [letter, letterWorstCase(branch, letter, worstCase)] as const);
  const spare = spareMistakes(question);
  const winChance =
    worstCase.upper <= spare
      ? { share: 1, exact: true }
      : new WinChances(branch.solver).ofPosition(branch.set, spare);
  return { worstCase, letters: Object.fromEntries(letters), winChance };
}

/** What a letter's worst case makes of it. Nothing, where no letter can promise a win. */
export function standingOf(
  letter: Bounds,
  position: Bounds,
  spare: number,
): 'estimate' | 'best' | 'safe' | 'losing' | undefined {
  if (!isProven(letter)) return 'estimate';
  if (position.upper > spare) return undefined;
  if (letter.upper === position.lower) return 'best';
  return letter.upper <= spare ? 'safe' : 'losing';
}
