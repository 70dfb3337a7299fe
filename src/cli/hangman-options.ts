import { InputError } from '../errors';
import { NO_LIMIT } from '../games/effort';
import type { TimeUp } from '../games/effort';
import { DEFAULT_LIVES } from '../games/hangman/position';
import { TOKI_PONA } from '../games/hangman/toki-pona';
import { MAX_LETTERS } from '../words/letters';
import { wholeNumber } from './arguments';
import { READING_FLAGS, readWordFile } from './word-file';
import type { ReadingFlags } from './word-file';

export const HANGMAN_FLAGS = {
  lives: 'string',
  seconds: 'string',
  ...READING_FLAGS,
  json: 'boolean',
} as const;

/** Kept back from a time limit, for printing the result and leaving. */
const WIND_DOWN_MS = 150;

export function hangmanWords(file: string | undefined, flags: ReadingFlags): string[] {
  return file === undefined ? TOKI_PONA.words : readWordFile(file, flags).words;
}

export function livesFrom(flag: string | undefined): number {
  return flag === undefined ? DEFAULT_LIVES : wholeNumber('lives', flag, 1, MAX_LETTERS);
}

/** Counted from the start of the process, so that reading the file is part of the time. */
export function timeLimitFrom(flag: string | undefined, otherwise = Infinity, share = 1): TimeUp {
  const seconds = flag === undefined ? otherwise : Number(flag);
  if (!(seconds > 0)) throw new InputError(`--seconds needs a number above 0, not "${flag}".`);
  return seconds === Infinity
    ? NO_LIMIT
    : () => performance.now() > share * seconds * 1000 - WIND_DOWN_MS;
}
