import { glossOf } from '../../../words/gloss';
import { normalizeWord } from '../../../words/letters';
import type { WordList } from './word-list';

/** A word's meaning, without the word itself. Undefined if nothing else is left of it. */
export function clueFor(list: WordList, word: string): string | undefined {
  const itself = new RegExp(`(?<![\\p{L}\\p{M}])${word}(?![\\p{L}\\p{M}])`, 'giu');
  const clue = glossOf(list, word)
    ?.replace(/[\p{L}\p{M}]+/gu, (part) => (normalizeWord(part) === word ? '…' : part))
    .replace(itself, '…');
  // "a hotel" tells no more than "hotel" does.
  const parts = clue?.match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
  return parts.some((part) => !clue!.includes('…') || !/^(an?|the|to)$/i.test(part))
    ? clue
    : undefined;
}
