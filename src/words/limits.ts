import { InputError } from '../errors';
import { formatNumber } from '../text';
import { MAX_LETTERS } from './spelling/letters';

export const MAX_BYTES = 20_000_000;
export const MAX_WORDS = 500_000;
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

export function checkCounts(words: number, letters: number): void {
  checkLimit(words, MAX_WORDS, 'The list has more than # words');
  checkLimit(letters, MAX_LETTERS, 'The list has more than # different letters');
}
