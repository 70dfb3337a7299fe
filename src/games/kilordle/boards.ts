import { seededRandom } from '../../random';
import { pairsIn, pairsOf } from './pairs';

export const BOARDS = 1000;
export const MAX_GUESSES = 1005;

export interface Game {
  id: string;
  /** Decides the boards' answers. */
  seed: number;
  guesses: string[];
}

export interface Board {
  number: number;
  /** Each letter that has been guessed in its place, and '' elsewhere. */
  found: string[];
  /** Letters of the open places that have been guessed, but not there. */
  elsewhere: string[];
}

/** Different answers, the same for the same seed. */
export function dealAnswers(answers: readonly string[], seed: number): string[] {
  const random = seededRandom(seed);
  return answers
    .map((answer) => ({ answer, order: random() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, BOARDS)
    .map(({ answer }) => answer);
}

/** The unsolved boards, closest to solved first. */
export function openBoards(dealt: readonly string[], guesses: readonly string[]): Board[] {
  const covered = pairsIn(guesses);
  const guessed = new Set(guesses.join(''));
  const open: (Board & { blanks: number })[] = [];
  dealt.forEach((answer, index) => {
    const found = pairsOf(answer).map((pair, place) => (covered.has(pair) ? answer[place]! : ''));
    const hidden = [...answer].filter((_, place) => found[place] === '');
    if (hidden.length === 0) return;
    // Sorted, so that their order says nothing of their places.
    const elsewhere = [...new Set(hidden)].filter((letter) => guessed.has(letter)).sort();
    open.push({ number: index + 1, found, elsewhere, blanks: hidden.length });
  });
  return open.sort((a, b) => a.blanks - b.blanks || b.elsewhere.length - a.elsewhere.length);
}

export function resultOf(
  open: readonly Board[],
  guesses: readonly string[],
): 'won' | 'lost' | null {
  return open.length === 0 ? 'won' : guesses.length >= MAX_GUESSES ? 'lost' : null;
}
