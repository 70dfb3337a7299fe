import { pick, type Random } from '../../../random';
import { lettersOf, withoutFinalForms } from '../../../words/letters';
import { Effort, type TimeUp } from '../../effort';
import type { HangmanCourse } from '../course/course';
import { clueFor } from '../rules/clue';
import {
  afterGuess,
  hasBlank,
  hasLetter,
  mistakesOf,
  startPosition,
  type Position,
} from '../rules/position';
import { pickable } from '../rules/word-list';
import { branchAt, cruellestReplies } from '../solver/branch';
import { bestWorstCase, type Strategy } from '../strategies/strategy';

export type Opponent = 'honest' | 'clue' | 'cheater' | 'rehearsal' | 'final';

export interface HangmanGame {
  id: string;
  opponent: Opponent;
  lives: number;
  /** A cheater changes this, but only to a word that fits every reply so far. */
  word: string;
  guesses: string[];
  /** A cheater that keeps to its word for as long as no other would beat the guesser. */
  patient?: boolean;
  /** The id of the game from whose review this one was begun. */
  replays?: string;
}

/** The position before each guess, and then the present one. */
export function positionsOf({ word, guesses }: Pick<HangmanGame, 'word' | 'guesses'>): Position[] {
  const positions = [startPosition(lettersOf(word).length)];
  // A game saved in format 1 may have guessed a final form.
  for (const letter of guesses.map(withoutFinalForms))
    positions.push(afterGuess(positions.at(-1)!, letter, word));
  return positions;
}

/** In the order in which they were played. */
export function missesOf({ word, guesses }: Pick<HangmanGame, 'word' | 'guesses'>): string[] {
  return guesses.map(withoutFinalForms).filter((letter) => !hasLetter(word, letter));
}

export function resultOf(game: HangmanGame): 'won' | 'lost' | null {
  const position = positionsOf(game).at(-1)!;
  if (mistakesOf(position) >= game.lives) return 'lost';
  return hasBlank(position) ? null : 'won';
}

/** A cheater starts with a length that costs best play the most. */
export function hardestWords(words: readonly string[], strategy: Strategy): string[] {
  const worst = bestWorstCase(strategy);
  const hardest = strategy.lengths
    .filter(({ best }) => best.upper === worst)
    .map(({ length }) => length);
  return words.filter((word) => hardest.includes(lettersOf(word).length));
}

export interface Turn {
  position: Position;
  /** The words that fit. */
  words: string[];
  letter: string;
  /** For a patient cheater: its word, and the mistakes that the guesser can still afford. */
  holding?: { word: string; spare: number };
}

/** The word that a cheater claims after this guess. Equally cruel replies are drawn at random. */
export function cheat(
  { position, words, letter, holding }: Turn,
  random: Random,
  timeUp?: TimeUp,
): string {
  const branch = branchAt(position, words, new Effort(timeUp));
  const replies = cruellestReplies(branch, letter);
  const { solver, set: cruellest, cost } = replies[0]!;
  if (holding && cost + solver.solve(cruellest).upper <= holding.spare) return holding.word;
  const left = replies.flatMap(({ set }) => set);
  return words[pick(left, random)]!;
}

/** Picks the word of a new game. A clue, and a rehearsal, lean on the `weak` words. */
export function wordsFor(
  opponent: Opponent,
  { list, strategy }: HangmanCourse,
  weak: readonly string[],
): string[] {
  const suiting = (words: readonly string[]): string[] =>
    pickable(list, words).filter((word) => opponent !== 'clue' || clueFor(list, word));
  const preferred = suiting(
    opponent === 'cheater' ? hardestWords(list.words, strategy) : opponent === 'honest' ? [] : weak,
  );
  return preferred.length > 0 ? preferred : suiting(list.words);
}
