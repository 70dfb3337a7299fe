import { hashText } from '../../../text';
import type { WordList } from './word-list';

const versions = new WeakMap<WordList, string>();

/** Tells whether two lists have the same words. */
export function versionOf(list: WordList): string {
  if (!versions.has(list)) versions.set(list, hashText(list.words.join()).slice(0, 6));
  return versions.get(list)!;
}
