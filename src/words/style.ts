import { hasArticle, type EntryStyle } from './entry';
import { beginsPhrase, splitArticle, usualArticlesOf } from './spelling/articles';
import { isJoined } from './spelling/letters';
import { filled, isMost } from './table';

/** A style is the list's if more entries than this show it. One "de facto" or "İzmir" sets none. */
const STYLE_SHARE = 0.1;

const USUAL_ARTICLE = 3;

export interface ListStyle extends EntryStyle {
  /** It is written in capitals, so they tell nothing. */
  shouted?: boolean;
  /** Each of "grey/gray" is a word, and not only the first. */
  allForms?: boolean;
  /** First words that are articles in every row. Without it, `articles` holds whatever a row shows. */
  usualArticles?: string[];
}

/** Its nouns may come late, so this goes by the `joined` entries of all its rows. */
export function articleStyleOf(joined: readonly string[], rows: number): ListStyle {
  const entries = joined.filter(hasArticle);
  const isOwn = (entry: string): boolean => !beginsPhrase(entry, '', usualArticles);
  const usualArticles = usualArticlesOf(entries, rows);
  const { length } = entries.filter(isOwn);
  const isCommon = entries.length > STYLE_SHARE * rows;
  return {
    articles: isCommon || (length >= USUAL_ARTICLE && 2 * length > joined.length),
    usualArticles,
  };
}

/** How a list writes its entries, going by the first of them. */
export function styleOf(sample: readonly string[]): ListStyle {
  const entries = filled(sample).map((entry) => entry.normalize('NFC'));
  const isCommon = (test: (entry: string) => boolean): boolean =>
    entries.filter(test).length > STYLE_SHARE * entries.length;
  return {
    ...articleStyleOf(entries.filter(isJoined), entries.length),
    senseDigits: entries.some(
      (entry) => entry.endsWith('1') && entries.includes(`${entry.slice(0, -1)}2`),
    ),
    dotlessI: /[İı]/.test(entries.join()) && isCommon((entry) => /[İıĞğŞş]/.test(entry)),
    shouted: isMost(entries, (entry) => /\p{Lu}{2}/u.test(entry)),
  };
}

/** Whether this row's first word is taken for an article, if it can be one. */
export function hasArticleIn(style: ListStyle, entry: string, meaning: string): boolean {
  const { articles = false, usualArticles } = style;
  if (!usualArticles) return articles;
  return (articles || !!splitArticle(meaning)[0]) && !beginsPhrase(entry, meaning, usualArticles);
}
