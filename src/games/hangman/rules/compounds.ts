import { clueFor } from './clue';
import source from './data/compounds.json';
import { isAnswer, partsOf } from './phrase-answers';
import type { WordList } from './word-list';

const MEANINGS = new Map(Object.entries(source.meanings));

/** The common toki pona compounds that this list can spell. */
export function compoundsOf({ words, isTokiPona }: WordList): string[] {
  return isTokiPona ? [...MEANINGS.keys()].filter((compound) => isAnswer(words, compound)) : [];
}

export function meaningOfCompound({ isTokiPona }: WordList, phrase: string): string | undefined {
  return isTokiPona ? MEANINGS.get(phrase) : undefined;
}

/** The clue to a word or to a phrase. */
export function clueToAnswer(list: WordList, answer: string): string | undefined {
  const clues = partsOf(list.words, answer).map((word) => clueFor(list, word));
  return meaningOfCompound(list, answer) ?? (clues.every(Boolean) ? clues.join(' + ') : undefined);
}
