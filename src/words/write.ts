import { splitArticle } from './spelling/articles';
import { rowsOf, type Row, type Vocabulary } from './gloss';
import { spellingOf, withoutPunctuation } from './spelling/letters';
import { withoutPoints } from './spelling/script';
import { filled } from './table';

export const FILE_HEADER = 'word – meaning';

/** An article that is not guessed stays outside the quotes' reach, so such a form loses its signs instead. */
function quotedIfNeeded(word: string, form: string): string {
  const bare = withoutPunctuation(form);
  if (spellingOf(withoutPoints(bare)).length > spellingOf(word).length) return bare;
  return splitArticle(word)[0] || bare !== form ? `"${form}"` : form;
}

/** Rows that read as the same list again. Quotes keep "de facto" from losing an article. */
export function rowsToWrite(list: Vocabulary): Row[] {
  return list.words.flatMap((word) =>
    rowsOf(list, word).map(([form, meaning]): Row => [quotedIfNeeded(word, form), meaning]),
  );
}

/** A list as a file to hand out. The header keeps the reader from taking its first word for one. */
export function writeWordList(list: Vocabulary): string {
  const lines = rowsToWrite(list).map((row) => filled(row).join(' – '));
  return `${FILE_HEADER}\n${lines.join('\n')}\n`;
}
