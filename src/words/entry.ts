import { isWord, MAX_WORD_LENGTH, normalizeWord } from './letters';
import type { SkipReason } from './skipped';

export type WordEntry = { word: string } | { skip: SkipReason } | null;

const PLAIN = new RegExp(`^[a-z]{1,${MAX_WORD_LENGTH}}$`);
/** A lost character, or UTF-8 that was once read as Windows-1252: é as Ã©. */
const DAMAGE = /\ufffd|[ÂÃ][\u0080-\u00bf]|[ÃÄÅ][ƒˆŒœŠšŸŽž]\p{Ll}|\p{L}\?\p{L}|[\0\x80-\x9f]/u;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const MAX_ENTRY = 500;

/** What one cell holds: a word, something to skip and report, or nothing. */
export function readEntry(cell: string, foldAccents = false): WordEntry {
  if (PLAIN.test(cell)) return { word: cell };
  const text = cell.replace(INVISIBLE, '').trim();
  if (text === '') return null;
  if (text.length > MAX_ENTRY) return { skip: /\s/.test(text) ? 'phrase' : 'long' };
  if (DAMAGE.test(text)) return { skip: 'damaged' };

  const bare = text
    .replace(/^["'“‘«](.*)["'”’»]$/, '$1')
    // A note on the word, as in "ale (ali)".
    .replace(/\s\([^()]*\)$/, '')
    .replace(/[,;]$/, '')
    .trim();
  const word = normalizeWord(
    foldAccents
      ? bare
          .toLowerCase()
          .normalize('NFD')
          .replace(/[\u0300-\u036f]/g, '')
      : bare,
  );
  if (isWord(word)) return { word };
  if (/\s/.test(word)) return { skip: 'phrase' };
  if (/\p{N}/u.test(word)) return { skip: 'digits' };
  return { skip: /^\p{L}[\p{L}\p{M}]*$/u.test(word) ? 'long' : 'symbols' };
}
