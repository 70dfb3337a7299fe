import { lettersOf } from '../../../words/spelling/letters';
import { BLANK, guessedLetters, type Position } from './position';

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
const START = '';
const CAN_END = '.';

function after(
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

/** For each place, those of its options that some well-formed word has there. */
function lettersByPlace(shape: Shape, options: readonly string[][]): string[][] {
  const reached = [new Set([START])];
  for (const letters of options)
    reached.push(
      new Set(
        [...reached.at(-1)!].flatMap((state) =>
          letters.flatMap((letter) => after(shape, state, letter) ?? []),
        ),
      ),
    );
  const isWord = (state: string): boolean =>
    state.endsWith(CAN_END) || (options.length === 1 && state === shape.coda);

  // Going back from the end keeps only the states that lead to a whole word.
  let alive = [...reached.at(-1)!].filter(isWord);
  const found: string[][] = [];
  for (let place = options.length - 1; place >= 0; place--) {
    const next = alive;
    found[place] = [...new Set(next.map((state) => state[0]!))];
    alive = [...reached[place]!].filter((state) =>
      found[place]!.some((letter) => next.includes(after(shape, state, letter) ?? START)),
    );
  }
  return found;
}

/** The unguessed letters that some word of this shape, listed or not, has in a blank. Sorted. */
export function canStand(shape: Shape, position: Position): string[] {
  const guessed = guessedLetters(position);
  const open = lettersOf(shape.vowels + shape.consonants)
    .filter((letter) => !guessed.has(letter))
    .sort();
  const options = lettersOf(position.pattern).map((shown) => (shown === BLANK ? open : [shown]));
  const standing = lettersByPlace(shape, options).flat();
  return open.filter((letter) => standing.includes(letter));
}

export function isWellFormed(shape: Shape, word: string): boolean {
  const last = lettersOf(word).reduce<string | undefined>(
    (state, letter) => (state === undefined ? state : after(shape, state, letter)),
    START,
  );
  return word === shape.coda || !!last?.endsWith(CAN_END);
}
