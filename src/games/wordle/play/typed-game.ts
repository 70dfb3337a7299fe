import { range } from '../../../collections';
import { WORD_LENGTH } from '../lists';
import { MAX_GUESSES } from '../score';
import type { WordleGame } from './game';

/** The row after the last guess's, for an answer that was never guessed. */
export const ANSWER_ROW = MAX_GUESSES;

/** A game being entered on a grid. */
export interface TypedGame {
  /** One for each guess, and then the answer's. */
  words: string[];
  /** The row that the keys go to. */
  at: number;
  /** Whether it was played in hard mode. By default, the course's mode. */
  hard?: boolean;
  /** As YYYY-MM-DD. By default, today. */
  date?: string;
}

export const BLANK_GAME: TypedGame = { words: range(ANSWER_ROW + 1).map(() => ''), at: 0 };

/** A kept game, to be corrected. */
export function typedGameOf({ guesses, answer, hard, date }: WordleGame): TypedGame {
  const words = [
    ...range(ANSWER_ROW).map((row) => guesses[row] ?? ''),
    guesses.includes(answer) ? '' : answer,
  ];
  return { words, at: Math.min(guesses.length, ANSWER_ROW - 1), hard, date };
}

function withWord(game: TypedGame, at: number, word: string): TypedGame {
  return { ...game, words: game.words.map((other, row) => (row === at ? word : other)), at };
}

/** A full row moves on to the first empty one. Typing on a row that was already full replaces it. */
export function typeLetter(game: TypedGame, letter: string): TypedGame {
  const old = game.words[game.at]!;
  const next = withWord(game, game.at, old.length < WORD_LENGTH ? old + letter : letter);
  const empty = next.words.indexOf('');
  const movesOn =
    next.words[game.at]!.length === WORD_LENGTH && empty >= 0 && game.at !== ANSWER_ROW;
  return movesOn ? { ...next, at: empty } : next;
}

/** Enter ends a full row, as in Wordle itself. It never ends the game, which only the user knows to be over. */
export function enterRow(game: TypedGame): TypedGame {
  const empty = game.words.slice(0, ANSWER_ROW).indexOf('');
  const isFull = game.words[game.at]!.length === WORD_LENGTH;
  return isFull && empty >= 0 && game.at !== ANSWER_ROW ? { ...game, at: empty } : game;
}

export function eraseLetter(game: TypedGame): TypedGame {
  const at = Math.max(
    0,
    game.words.findLastIndex((word, row) => row <= game.at && word !== ''),
  );
  return withWord(game, at, game.words[at]!.slice(0, -1));
}

/** Empty rows are passed over, so that erasing a row takes it out. */
export function gameIn({ words }: TypedGame): { guesses: string[]; answer: string } {
  const guesses = words.slice(0, ANSWER_ROW).filter(Boolean);
  return { guesses, answer: words[ANSWER_ROW] || (guesses.at(-1) ?? '') };
}
