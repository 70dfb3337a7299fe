import { NO_LIMIT, type TimeUp } from '../../games/effort';
import { DEFAULT_LIVES } from '../../games/hangman/rules/position';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import { MAX_LETTERS } from '../../words/spelling/letters';
import { secondsLeftFrom, wholeNumber } from './arguments';
import { READING_FLAGS, readWordFile, type ReadingFlags } from './word-file';

export const HANGMAN_FLAGS = {
  lives: 'string',
  seconds: 'string',
  ...READING_FLAGS,
  json: 'boolean',
} as const;

export async function hangmanWords(
  file: string | undefined,
  flags: ReadingFlags,
): Promise<string[]> {
  return file === undefined ? TOKI_PONA.words : (await readWordFile(file, flags)).words;
}

export function livesFrom(flag: string | undefined): number {
  return flag === undefined ? DEFAULT_LIVES : wholeNumber('lives', flag, 1, MAX_LETTERS);
}

export function timeLimitFrom(flag: string | undefined, otherwise = Infinity, share = 1): TimeUp {
  const secondsLeft = secondsLeftFrom(flag, otherwise, share);
  return secondsLeft() === Infinity ? NO_LIMIT : () => secondsLeft() < 0;
}
