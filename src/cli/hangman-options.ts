import { InputError } from '../errors';
import { NO_LIMIT } from '../games/effort';
import type { TimeUp } from '../games/effort';
import { DEFAULT_LIVES } from '../games/hangman/position';
import { TOKI_PONA } from '../games/hangman/toki-pona';
import { MAX_LETTERS } from '../words/letters';
import { wholeNumber } from './arguments';
import { readWordFile } from './word-file';

export function hangmanWords(file: string | undefined): string[] {
  return file === undefined ? TOKI_PONA.words : readWordFile(file);
}

export function livesFrom(flag: string | undefined): number {
  return flag === undefined ? DEFAULT_LIVES : wholeNumber('lives', flag, 1, MAX_LETTERS);
}

/** Counted from the start of the process, so that reading the file is part of the time. */
export function timeLimitFrom(flag: string | undefined, otherwise = Infinity): TimeUp {
  const seconds = flag === undefined ? otherwise : Number(flag);
  if (!(seconds > 0)) throw new InputError(`--seconds needs a number above 0, not "${flag}".`);
  return seconds === Infinity ? NO_LIMIT : () => performance.now() > seconds * 1000;
}
