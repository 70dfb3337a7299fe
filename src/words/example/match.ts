import { readEntry } from '../entry';
import { withoutAccents } from '../spelling/accents';
import { splitArticle } from '../spelling/articles';
import { normalizeWord, withoutPunctuation } from '../spelling/letters';
import { withoutMarkdown } from '../markup';
import { withoutPoints } from '../spelling/script';

/** One word of a list and its meaning, as the user typed them. */
export type Example = [word: string, meaning: string];

function plain(text: string): string {
  return withoutAccents(withoutPoints(normalizeWord(withoutPunctuation(withoutMarkdown(text)))));
}

/** How a cell holds the word: as all of it, or after an article. */
export function placeOfWord(cell: string, [word]: Example): 'whole' | 'after-article' | undefined {
  const wanted = plain(word);
  if (!plain(cell).includes(wanted)) return undefined;
  const [first = ''] = withoutMarkdown(cell).split(/[,/]/, 1);
  const gives = (articles: boolean): boolean =>
    [cell, first].some(
      (text) =>
        readEntry(text, { keepPhrases: true, foldAccents: true, articles })?.word === wanted,
    );
  return plain(cell) === wanted || gives(false)
    ? 'whole'
    : gives(true)
      ? 'after-article'
      : undefined;
}

/** How well a cell holds a meaning: not at all, among other words, or as all of it but an article. */
export const FIT = { none: 0, part: 1, whole: 2 };

export function fitOfMeaning(cell: string, [, meaning]: Example): number {
  const [text, wanted] = [plain(cell), plain(meaning)];
  if (splitArticle(text)[1] === splitArticle(wanted)[1]) return FIT.whole;
  return ` ${text.replace(/[()/]/g, ' ')} `.includes(` ${wanted} `) ? FIT.part : FIT.none;
}
