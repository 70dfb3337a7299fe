import { clueFor } from './clue';
import source from './data/compounds.json';
import { isAnswer, partsOf } from './phrase-answers';
import type { WordList } from './word-list';

const MEANINGS = new Map(Object.entries(source.meanings));

/** The common toki pona compounds that this list can spell. */
export function compoundsOf({ words, glyphs }: WordList): string[] {
  // Only toki pona has glyphs.
  return glyphs ? [...MEANINGS.keys()].filter((compound) => isAnswer(words, compound)) : [];
}

export function meaningOfCompound({ glyphs }: WordList, phrase: string): string | undefined {
  return glyphs && MEANINGS.get(phrase);
}

/** The clue to a word or to a phrase. */
export function clueToAnswer(list: WordList, answer: string): string | undefined {
  const clues = partsOf(list.words, answer).map((word) => clueFor(list, word));
  return meaningOfCompound(list, answer) ?? (clues.every(Boolean) ? clues.join(' + ') : undefined);
}
