import { InputError } from '../errors';
import { formatNumber } from '../text';
import { MAX_LETTERS } from './letters';

export const MAX_BYTES = 20_000_000;
export const MAX_WORDS = 500_000;
export const MAX_LIST_NAME = 60;
/** Some messengers and mail programs cut a longer link short. */
export const MAX_LINK_LENGTH = 8000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new InputError(`The list is over ${MAX_BYTES / 1e6} MB, which is the limit.`);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new InputError(`The list unpacks to over ${MAX_BYTES / 1e6} MB, which is the limit.`);
}

export function checkCounts(words: number, letters: number): void {
  if (words > MAX_WORDS) {
    throw new InputError(
      `The list has more than ${formatNumber(MAX_WORDS)} words, which is the limit.`,
    );
  }
  if (letters > MAX_LETTERS) {
    throw new InputError(
      `The list has more than ${MAX_LETTERS} different letters, which is the limit.`,
    );
  }
}
