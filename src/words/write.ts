import { splitArticle } from './articles';
import { rowsOf, type Row, type Vocabulary } from './gloss';
import { filled } from './table';

export const EDITOR_HEADER = 'word – meaning';

/** Rows that read as the same list again. Quotes keep "de facto" from losing an article. */
export function rowsToWrite(list: Vocabulary): Row[] {
  return list.words.flatMap((word) =>
    rowsOf(list, word).map(([form, meaning]): Row => [
      splitArticle(word)[0] ? `"${form}"` : form,
      meaning,
    ]),
  );
}

/** A list as text to edit. The header keeps the reader from taking its first word for one. */
export function writeWordList(list: Vocabulary): string {
  const lines = rowsToWrite(list).map((row) => filled(row).join(' – '));
  return `${EDITOR_HEADER}\n${lines.join('\n')}\n`;
}
