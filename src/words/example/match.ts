import { readEntry } from '../entry';
import { normalizeWord, withoutPunctuation } from '../spelling/letters';
import { withoutMarkdown } from '../markup';
import { withoutPoints } from '../spelling/script';

/** One word of a list and its meaning, as the user typed them. */
export type Example = [word: string, meaning: string];

function plain(text: string): string {
  return withoutPoints(normalizeWord(withoutPunctuation(withoutMarkdown(text))));
}

/** How a cell holds the word: as all of it, or after an article. */
export function placeOfWord(cell: string, [word]: Example): 'whole' | 'after-article' | undefined {
  const wanted = plain(word);
  if (!plain(cell).includes(wanted)) return undefined;
  const [first = ''] = withoutMarkdown(cell).split(/[,/]/, 1);
  const gives = (articles: boolean): boolean =>
    [cell, first].some((text) => readEntry(text, { keepPhrases: true, articles })?.word === wanted);
  return plain(cell) === wanted || gives(false)
    ? 'whole'
    : gives(true)
      ? 'after-article'
      : undefined;
}

/** 2 if the cell is the meaning, 1 if it has it among other words, and otherwise 0. */
export function fitOfMeaning(cell: string, [, meaning]: Example): number {
  const [text, wanted] = [plain(cell), plain(meaning)];
  return text === wanted ? 2 : Number(` ${text.replace(/[()/]/g, ' ')} `.includes(` ${wanted} `));
}
