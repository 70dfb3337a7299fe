import { readSource, textSource, type ReadOptions } from '../../src/words/read';

/** Both of the reader's steps at once, for a list in text. */
export function readWordList(saved: Uint8Array | string, options: ReadOptions = {}) {
  return readSource(textSource(saved, options), options);
}
