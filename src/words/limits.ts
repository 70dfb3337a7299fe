import { InputError } from '../errors';
import { formatNumber } from '../text';
import { MAX_LETTERS } from './spelling/letters';

export const MAX_BYTES = 20_000_000;
/** YAML and TOML take many times their size in memory. */
export const MAX_STRUCTURED_BYTES = 8_000_000;
export const MAX_WORDS = 500_000;
const MAX_NESTING = 100;
export const MAX_LIST_NAME = 60;
/** Some messengers and mail programs cut a longer link short. */
export const MAX_LINK_LENGTH = 8000;

/** `excess` has # where the limit goes. */
export function checkLimit(amount: number, limit: number, excess: string): void {
  if (amount > limit)
    throw new InputError(`${excess.replace('#', formatNumber(limit))}, which is the limit.`);
}

export function checkSize(bytes: number, verb: 'is' | 'unpacks to' = 'is'): void {
  checkLimit(bytes / 1e6, MAX_BYTES / 1e6, `The list ${verb} over # MB`);
}

export function checkNesting(depth: number): void {
  checkLimit(depth, MAX_NESTING, 'The list is nested over # deep');
}

export function checkCounts(words: number, letters: number): void {
  checkLimit(words, MAX_WORDS, 'The list has more than # words');
  checkLimit(letters, MAX_LETTERS, 'The list has more than # different letters');
}
