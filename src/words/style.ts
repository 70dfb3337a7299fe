import { groupBy } from '../collections';
import { hasArticle, type EntryStyle } from './entry';
import { filled, isMost } from './table';

/** A style is the list's if more entries than this show it. One "de facto" or "İzmir" sets none. */
const STYLE_SHARE = 0.1;

const USUAL_ARTICLE = 3;

export function firstWordOf(entry: string): string {
  return entry.trim().split(' ', 1)[0]!.toLowerCase();
}

export interface ListStyle extends EntryStyle {
  /** It is written in capitals, so they tell nothing. */
  shouted?: boolean;
  /** Each of "grey/gray" is a word, and not only the first. */
  allForms?: boolean;
  /** First words that so many entries have that they are articles in every row. */
  usualArticles?: string[];
}

/** How a list writes its entries, going by the first of them. */
export function styleOf(sample: readonly string[]): ListStyle {
  const entries = filled(sample).map((entry) => entry.normalize('NFC'));
  const isCommon = (test: (entry: string) => boolean): boolean =>
    entries.filter(test).length > STYLE_SHARE * entries.length;
  return {
    articles: isCommon(hasArticle),
    usualArticles: [...groupBy(entries.filter(hasArticle), firstWordOf)].flatMap(
      ([article, { length }]) => (length >= USUAL_ARTICLE ? article : []),
    ),
    senseDigits: entries.some(
      (entry) => entry.endsWith('1') && entries.includes(`${entry.slice(0, -1)}2`),
    ),
    dotlessI: /[İı]/.test(entries.join()) && isCommon((entry) => /[İıĞğŞş]/.test(entry)),
    shouted: isMost(entries, (entry) => /\p{Lu}{2}/u.test(entry)),
  };
}
