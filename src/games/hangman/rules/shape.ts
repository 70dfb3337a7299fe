import { lettersOf } from '../../../words/spelling/letters';

/** Syllables of a consonant, a vowel and perhaps the coda. Only the first may lack its consonant. */
export interface Shape {
  vowels: string;
  consonants: string;
  /** The one consonant that can end a syllable. It is also a word by itself. */
  coda: string;
  /** Pairs of letters that never follow each other. */
  banned: string[];
}

/** A word so far is known by its last letter, and by whether it could end there. */
export const START = '';
export const CAN_END = '.';

export function after(
  { vowels, consonants, coda, banned }: Shape,
  state: string,
  letter: string,
): string | undefined {
  const [last = ''] = state;
  const followsVowel = last !== '' && vowels.includes(last);
  if (banned.includes(last + letter)) return undefined;
  if (vowels.includes(letter)) return followsVowel ? undefined : letter + CAN_END;
  if (!consonants.includes(letter) || (state !== START && !state.endsWith(CAN_END)))
    return undefined;
  return letter === coda && followsVowel ? letter + CAN_END : letter;
}

export function isWellFormed(shape: Shape, word: string): boolean {
  const last = lettersOf(word).reduce<string | undefined>(
    (state, letter) => (state === undefined ? state : after(shape, state, letter)),
    START,
  );
  return word === shape.coda || !!last?.endsWith(CAN_END);
}
