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

/** Whether this row shows that its first word is no article: a doubtful one, beside a meaning that is a phrase. */
export function beginsPhrase(entry: string, meaning: string): boolean {
  return (
    NO_ITALIAN_LO.test(entry) ||
    (DOUBTFUL.test(entry) && /^(?!(the|an?|to) )[^,;(]+ [^(]/i.test(meaning))
  );
}

export function isArticle(text: string): boolean {
  return ALONE.test(text);
}
