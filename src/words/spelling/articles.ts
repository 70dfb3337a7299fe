import { groupBy, maxBy, sumBy } from '../../collections';
import type { Vocabulary } from '../gloss';

/** Of the languages that lists are most often in. "to" and "se" mark a verb in the same way. */
const ARTICLES = {
  english: 'the a an to',
  spanish: 'el la los las un una',
  french: 'le la les un une des',
  german: 'der die das ein eine',
  italian: 'il lo la i gli le un uno una',
  portuguese: 'o a os as um uma',
  dutch: 'de het een',
  scandinavian: 'en ett et ei att',
  greek: 'ο η το οι τα ὁ ἡ τό τὸ',
  reflexive: 'se sich',
};
const ARTICLE = `(?:${Object.values(ARTICLES).join(' ').replaceAll(' ', '|')})`;
/** As in "el perro", "el/la artista" and "l'eau". What follows a comma is its plural. */
const LEADING = new RegExp(`^(${ARTICLE}(?:/${ARTICLE})? |(?:l|un)' ?)([^ ,]+)(?:,.*)?$`, 'iu');
const TRAILING = new RegExp(`^([^ ,]+), ?(${ARTICLE})$`, 'iu');
const ALONE = new RegExp(`^${ARTICLE}$`, 'iu');

/** The article, with any space after it, and the rest. */
export function splitArticle(entry: string): [string, string] {
  const [, article = '', rest = entry] = LEADING.exec(entry.replace(TRAILING, '$2 $1')) ?? [];
  return [article, rest];
}

/** These begin many phrases too, as in "de nada" and "a menudo". */
const DOUBTFUL = /^(de|se|a|an|i|o|as|os|um|en|et) /i;
/** Italian has lo only before these sounds, so "lo siento" is a phrase. */
const NO_ITALIAN_LO = /^lo (?!s[^aeiouáéíó]|[zxy]|gn|p[sn])/i;

export function firstWordOf(entry: string): string {
  return entry.trim().split(' ', 1)[0]!.toLowerCase();
}

/** Whether its first word only looks like an article. `usual` has the doubtful ones that its list uses as articles. */
export function beginsPhrase(entry: string, meaning: string, usual: string[] = []): boolean {
  if (NO_ITALIAN_LO.test(entry.trim())) return true;
  const hasItsLike = splitArticle(meaning)[0] !== '' && !DOUBTFUL.test(meaning);
  return DOUBTFUL.test(entry.trim()) && !hasItsLike && !usual.includes(firstWordOf(entry));
}

/** Of these entries' first words, the articles of their language. One that is alone must be common among `rows`. */
export function usualArticlesOf(entries: readonly string[], rows: number): string[] {
  const groups = groupBy(entries, firstWordOf);
  const count = (article: string): number => groups.get(article)?.length ?? 0;
  const used = Object.values(ARTICLES).map((articles) => articles.split(' ').filter(count));
  const isCommon = (article: string): boolean =>
    count(article) >= Math.max(2, Math.min(3, rows / 4));
  const weightOf = (article: string): number =>
    count(article) * (DOUBTFUL.test(`${article} `) ? 1 : 3);
  const own = maxBy(used, (articles) => sumBy(articles, weightOf))!;
  return [...(own.length > 1 ? own : own.filter(isCommon)), ...['se'].filter(isCommon)];
}

/** The first words that a list shows and does not have guessed. */
export function unguessedIn({ written = {} }: Vocabulary): string[] {
  const articles = Object.entries(written).flatMap(([word, rows]) =>
    splitArticle(word)[0] ? [] : rows.map(([form]) => splitArticle(form)[0].trim().toLowerCase()),
  );
  return [...new Set(articles)].filter(Boolean);
}

export function isArticle(text: string): boolean {
  return ALONE.test(text);
}
