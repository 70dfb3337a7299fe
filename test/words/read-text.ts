import { type ReadOptions, readRows, textSource, withWords } from '../../src/words/read';

/** Both of the reader's steps at once, for a list in text. */
export function readWordList(saved: Uint8Array | string, options: ReadOptions = {}) {
  return withWords(readRows(textSource(saved, options), options));
}
