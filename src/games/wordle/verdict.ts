import type { Outcome } from '../../course';
import { MAX_GUESSES } from './score';
import type { Row } from './score';

/** What a guess leads to with best play after it. */
export interface Value {
  word: string;
  /** Guesses from here on, this one included, summed over the answers left. */
  total: number;
  /** Whether every answer is then found within six. If not, `total` counts on past six. */
  sure: boolean;
  /** Otherwise `total` can be achieved, but a lower one may exist. */
  exact: boolean;
}

export interface Verdict {
  rows: Row[];
  /** The answers that fit the rows. */
  answers: string[];
  guess: Value;
  /** The best word, or on a card the course's. */
  rival: Value;
}

export function kindOf({ rows, answers, guess, rival }: Verdict): 'best' | 'costly' | 'losing' {
  const wastesLastGuess = rows.length === MAX_GUESSES - 1 && !answers.includes(guess.word);
  if (wastesLastGuess || (rival.sure && !guess.sure)) return 'losing';
  // On the last guess, one answer has the same chance as another.
  return guess.total <= rival.total || rows.length === MAX_GUESSES - 1 ? 'best' : 'costly';
}

/** Matching a proven best is a proof too, because a total is always one that can be achieved. */
export function isEstimate(verdict: Verdict): boolean {
  return !verdict.rival.exact || (!verdict.guess.exact && kindOf(verdict) !== 'best');
}

/** For a word other than the course's. */
export function outcomeOf(verdict: Verdict): Outcome {
  const kind = kindOf(verdict);
  return kind === 'best' ? 'off-course' : kind;
}

/** The guesses that a whole game takes on average, counting the rows already played. */
export function formatExpected(total: number, answers: number, played: number): string {
  // One guess more in total must always show.
  return (played + total / answers).toFixed(answers > 1000 ? 4 : answers > 100 ? 3 : 2);
}
