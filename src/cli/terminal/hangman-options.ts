import { NO_LIMIT } from '../../games/effort';
import type { TimeUp } from '../../games/effort';
import { DEFAULT_LIVES } from '../../games/hangman/rules/position';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import { MAX_LETTERS } from '../../words/letters';
import { secondsLeftFrom, wholeNumber } from './arguments';
import { READING_FLAGS, readWordFile } from './word-file';
import type { ReadingFlags } from './word-file';

export const HANGMAN_FLAGS = {
  lives: 'string',
  seconds: 'string',
  ...READING_FLAGS,
  json: 'boolean',
} as const;

export function hangmanWords(file: string | undefined, flags: ReadingFlags): string[] {
  return file === undefined ? TOKI_PONA.words : readWordFile(file, flags).words;
}

export function livesFrom(flag: string | undefined): number {
  return flag === undefined ? DEFAULT_LIVES : wholeNumber('lives', flag, 1, MAX_LETTERS);
}

export function timeLimitFrom(flag: string | undefined, otherwise = Infinity, share = 1): TimeUp {
  const secondsLeft = secondsLeftFrom(flag, otherwise, share);
  return secondsLeft() === Infinity ? NO_LIMIT : () => secondsLeft() < 0;
}
