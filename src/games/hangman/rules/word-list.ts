import { hashText } from '../../../text';
import type { Vocabulary } from '../../../words/gloss';
import { lettersOf } from '../../../words/letters';

export interface WordList extends Vocabulary {
  name: string;
  /** Sorted, lower-case and in NFC. */
  words: string[];
  glosses: Record<string, string>;
  /** A character of the sitelen pona font for each word that has one. */
  glyphs?: Record<string, string>;
  /** Crude words and non-words. They count in every verdict, but no opponent picks one and no card asks for one. */
  unasked?: string[];
  /** Where the glosses come from. */
  glossNote?: string;
}

export function glyphOf({ glyphs = {} }: WordList, word: string): string | undefined {
  return Object.hasOwn(glyphs, word) ? glyphs[word] : undefined;
}

/** Those of the words that an opponent may pick, and a card ask for. */
export function pickable({ unasked = [] }: WordList, words: readonly string[]): string[] {
  return words.filter((word) => !unasked.includes(word));
}

const versions = new WeakMap<WordList, string>();

/** Tells whether two lists have the same words. */
export function versionOf(list: WordList): string {
  if (!versions.has(list)) versions.set(list, hashText(list.words.join()).slice(0, 6));
  return versions.get(list)!;
}

/** The words that differ from this one in one place. */
export function neighboursOf(word: string, words: readonly string[]): string[] {
  const letters = lettersOf(word);
  return words.filter((other) => {
    const others = lettersOf(other);
    return (
      others.length === letters.length &&
      others.filter((letter, place) => letter !== letters[place]).length === 1
    );
  });
}
