import { glossOf } from '../../../words/gloss';
import { isJoined, normalizeWord } from '../../../words/spelling/letters';
import type { WordList } from './word-list';

function withoutWord(gloss: string, word: string): string {
  // An expression of its own takes a millisecond to build, and a course asks for every word's clue.
  return isJoined(word)
    ? gloss.replace(new RegExp(`(?<![\\p{L}\\p{M}])${word}(?![\\p{L}\\p{M}])`, 'giu'), '…')
    : gloss.replace(/[\p{L}\p{M}]+/gu, (part) => (normalizeWord(part) === word ? '…' : part));
}

/** A word's meaning, without the word itself. Undefined if nothing else is left of it. */
export function clueFor(list: WordList, word: string): string | undefined {
  const clue = withoutWord(glossOf(list, word) ?? '', word);
  // "a hotel" tells no more than "hotel" does.
  const parts = clue.match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
  return parts.some((part) => !clue.includes('…') || !/^(an?|the|to)$/i.test(part))
    ? clue
    : undefined;
}
