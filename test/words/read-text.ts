import { htmlToText } from '../../src/words/formats/html';
import { textTable } from '../../src/words/formats/text';
import { type ReadOptions, readRows, withWords } from '../../src/words/read';
import { textIn, withoutHtml } from '../../src/words/source';

/** Both of the reader's steps at once, for a list in text. */
export function readWordList(saved: Uint8Array | string, options: ReadOptions = {}) {
  const { text, encoding } = textIn(saved, options);
  return withWords(
    readRows({ ...withoutHtml(textTable(text, options), htmlToText), encoding }, options),
  );
}
