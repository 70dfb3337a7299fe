import { withoutAccents } from './spelling/accents';
import { splitArticle } from './spelling/articles';
import {
  isEntry,
  isWord,
  MAX_WORD_LENGTH,
  normalizeWord,
  withoutInnerMarks,
  withoutPunctuation,
} from './spelling/letters';
import { SOUND, withoutMarkdown } from './markup';
import { withoutPoints } from './spelling/script';
import type { SkipReason } from './skipped';

/** A word, and its form: as it is written, with its article and capitals. */
export type WordEntry =
  { word: string; form: string; skip?: never } | { word?: never; skip: SkipReason };

const PLAIN = new RegExp(`^[A-HJ-Z]?[a-z]{1,${MAX_WORD_LENGTH - 1}}$`);
/** A lost character, or UTF-8 that was once read as Windows-1252: é as Ã©. */
const DAMAGE = /\ufffd|[ÂÃ][\u0080-\u00bf]|[ÃÄÅ][ƒˆŒœŠšŸŽž]\p{Ll}|\p{L}\?\p{L}|[\0\x80-\x9f]/u;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const MAX_ENTRY = 500;
const TWO_PARTS = /^[¿¡]?(\p{Lu}[^,]*), (?!(?:der|die|das)\b)(\p{L}[^,]*)$/u;
/** A meaning that is something to say, and not a noun or two. */
const SAID = /^\p{Lu}.* |^(?!(?:the|an?|to) )[^,;(]+ [^(]|[.!?]$/u;

/** How a whole list writes its entries. */
export interface EntryStyle {
  foldAccents?: boolean;
  /** Its words come with their articles. In other lists, "de facto" is a phrase. */
  articles?: boolean;
  /** "buenos días" and "E-Mail" are entries. So is one in quotes that seems to have an article. */
  keepPhrases?: boolean;
  /** It numbers senses, as in "bank1". In other lists, "mp3" has a digit. */
  senseDigits?: boolean;
  /** I is the capital of ı, as in Turkish. */
  dotlessI?: boolean;
  /** Nothing comes off an entry in quotes, as the app wrote it. */
  exactInQuotes?: boolean;
}

/** What may stand around a word and is no part of it, in the order in which it comes off. */
const TRIMMINGS = {
  quotes: /^["'“‘«](.*)["'”’»]$/,
  separator: /^(.*)[,;]$/,
  /** "ale (ali)", "backen(1)", "Haus {n}", "cat [kæt]" */
  note: /^([^([{]+(?:\([^()]*\)[^([{]+)?)(?:(?:\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\})\s*)+$/,
  /** "(to) eat" */
  leadingNote: /^\([^()]*\)\s+(.*)$/,
  /** "Gabel, -n" */
  ending: /^([^,]+),\s*[-–¨"~].{0,8}$/,
  /** "perro m.", "casa, nf." */
  gender: /^(\S.*?\p{L}),? (?:n?[mf]|n|pl|v|adj|adv)\.$/u,
  /** "niño/a" */
  feminine: /^(\p{L}{3,})\/-?(?:a|e|in)$/u,
  /** "¿qué?", "ciao!" */
  marks: /^[¿¡]?(.*[^?!؟？！])[?!؟？！]+$/,
  /** "Gracias.", "Pues…" */
  sentenceEnd: /^([^.…]*[\p{L}\p{M}])(?:[.…。।۔]|\.\.\.)$/u,
  /** "bank²" */
  senseNumber: /^(.*\p{L})[¹²³⁴⁵⁶⁷⁸⁹₁-₉]$/u,
};

function bareOf(text: string): string {
  return Object.values(TRIMMINGS).reduce(
    (left, trimming) => left.replace(trimming, '$1').trim(),
    withoutMarkdown(text.replace(SOUND, '')).trim(),
  );
}

/** "Sí, claro" and "Merci, Madame" are phrases, where "go, went" and "Haus, Häuser" are forms. */
export function isSentence(cell: string, meaning: string): boolean {
  const [, first, second = ''] = TWO_PARTS.exec(withoutAccents(cell.slice(0, MAX_ENTRY))) ?? [];
  if (!first || /^\p{Ll}/u.test(second)) return !!first && meaning.includes(', ');
  return first.slice(0, 2) !== second.slice(0, 2) && SAID.test(meaning.slice(0, MAX_ENTRY));
}

export function isBlank(cell: string): boolean {
  return !/^\w/.test(cell) && cell.replace(INVISIBLE, '').trim() === '';
}

/** What one cell holds: a word, something to skip and report, or nothing. */
export function readEntry(cell: string, style: EntryStyle = {}): WordEntry | undefined {
  if (PLAIN.test(cell)) return { word: cell.toLowerCase(), form: cell };
  const text = cell
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}+/gu, ' ')
    .trim()
    .normalize('NFC');
  if (text === '') return undefined;
  if (text.length > MAX_ENTRY) return { skip: /\s/.test(text) ? 'phrase' : 'long' };
  if (DAMAGE.test(text)) return { skip: 'damaged' };

  const quoted = style.exactInQuotes ? /^"(.*)"$/.exec(text)?.[1] : undefined;
  const trimmed = quoted ?? (/\P{L}/u.test(text) ? bareOf(text).replaceAll('’', "'") : text);
  const bare = style.senseDigits ? trimmed.replace(/(?<=\p{L}) ?[1-9]$/u, '') : trimmed;
  const whole = !style.articles || (style.keepPhrases && TRIMMINGS.quotes.test(text));
  const [article, rest] = whole ? ['', bare] : splitArticle(bare);
  // A form must read as its word in any list, as it travels in links and files.
  const spelled = style.dotlessI ? rest.replaceAll('I', 'ı') : rest;
  const guessed =
    style.keepPhrases && TRIMMINGS.quotes.test(text) ? withoutPunctuation(spelled) : spelled;
  const word = withoutPoints(normalizeWord(style.foldAccents ? withoutAccents(guessed) : guessed));
  if (isWord(withoutInnerMarks(word)) || (style.keepPhrases && isEntry(word)))
    return { word, form: article + spelled };
  if (/\s/.test(word) && !style.keepPhrases) return { skip: 'phrase' };
  if (/\p{N}/u.test(word)) return { skip: 'digits' };
  return {
    skip: /^[\p{L}\p{M} ]*$/u.test(word) && word.length > MAX_WORD_LENGTH ? 'long' : 'symbols',
  };
}

/** For guessing at a layout, before the list's style is known. */
export function wordIn(cell = ''): string | undefined {
  const senseDigits = /\p{L}{3}[12]$/u.test(cell.slice(-4));
  return readEntry(cell, { articles: true, senseDigits })?.word;
}

export function hasArticle(cell: string): boolean {
  return !readEntry(cell)?.word && !!readEntry(cell, { articles: true })?.word;
}
