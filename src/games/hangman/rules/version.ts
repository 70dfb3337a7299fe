import { weaklyMemoized } from '../../../collections';
import { hashText } from '../../../text';
import type { WordList } from './word-list';

/** Tells whether two lists have the same words. */
export const versionOf = weaklyMemoized((list: WordList) =>
  hashText(list.words.join()).slice(0, 6),
);
