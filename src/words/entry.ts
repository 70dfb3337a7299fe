import { withoutArticle } from './articles';
import { isWord, MAX_WORD_LENGTH, normalizeWord } from './letters';
import { withoutHtml, withoutMarkdown } from './markup';
import { withoutPoints } from './script';
import type { SkipReason } from './skipped';

export type WordEntry = { word: string } | { skip: SkipReason } | null;

const PLAIN = new RegExp(`^[a-z]{1,${MAX_WORD_LENGTH}}$`);
/** A lost character, or UTF-8 that was once read as Windows-1252: é as Ã©. */
const DAMAGE = /\ufffd|[ÂÃ][\u0080-\u00bf]|[ÃÄÅ][ƒˆŒœŠšŸŽž]\p{Ll}|\p{L}\?\p{L}|[\0\x80-\x9f]/u;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const MAX_ENTRY = 500;

const ACCENTS = /[\u0300-\u036f]/g;

/** How a whole list writes its entries. */
export interface EntryStyle {
  foldAccents?: boolean;
  /** Its words come with their articles. In other lists, "de facto" is a phrase. */
  articles?: boolean;
  /** It numbers senses, as in "bank1". In other lists, "mp3" has a digit. */
  senseDigits?: boolean;
  /** I is the capital of ı, as in Turkish. */
  dotlessI?: boolean;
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
  /** "¿qué?" */
  spanishMarks: /^[¿¡](.*)[?!]$/,
  /** "bank²" */
  senseNumber: /^(.*\p{L})[¹²³⁴⁵⁶⁷⁸⁹₁-₉]$/u,
};

function bareOf(text: string): string {
  return Object.values(TRIMMINGS).reduce(
    (left, trimming) => left.replace(trimming, '$1').trim(),
    withoutMarkdown(withoutHtml(text)).trim(),
  );
}

function spell(text: string, { foldAccents, dotlessI }: EntryStyle): string {
  const word = withoutPoints(
    normalizeWord(dotlessI ? text.normalize('NFC').replaceAll('I', 'ı') : text),
  );
  return foldAccents ? word.normalize('NFD').replace(ACCENTS, '').normalize('NFC') : word;
}

/** What one cell holds: a word, something to skip and report, or nothing. */
export function readEntry(cell: string, style: EntryStyle = {}): WordEntry {
  if (PLAIN.test(cell)) return { word: cell };
  const text = cell
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .trim();
  if (text === '') return null;
  if (text.length > MAX_ENTRY) return { skip: /\s/.test(text) ? 'phrase' : 'long' };
  if (DAMAGE.test(text)) return { skip: 'damaged' };

  const trimmed = /\P{L}/u.test(text) ? bareOf(text) : text;
  const bare = style.senseDigits ? trimmed.replace(/(?<=\p{L}) ?[1-9]$/u, '') : trimmed;
  const word = spell(style.articles ? withoutArticle(bare) : bare, style);
  if (isWord(word)) return { word };
  if (/\s/.test(word)) return { skip: 'phrase' };
  if (/\p{N}/u.test(word)) return { skip: 'digits' };
  return { skip: /^\p{L}[\p{L}\p{M}]*$/u.test(word) ? 'long' : 'symbols' };
}

/** For guessing at a layout, before the list's style is known. */
export function wordIn(cell = ''): string | undefined {
  const entry = readEntry(cell, {
    articles: true,
    senseDigits: /\p{L}{3}[12]$/u.test(cell.slice(-4)),
  });
  return entry && 'word' in entry ? entry.word : undefined;
}

export function hasArticle(cell: string): boolean {
  const isWordWith = (articles: boolean): boolean =>
    'word' in (readEntry(cell, { articles }) ?? {});
  return isWordWith(true) && !isWordWith(false);
}
