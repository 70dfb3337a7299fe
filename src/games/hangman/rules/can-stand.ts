import { lettersOf } from '../../../words/spelling/letters';
import { BLANK, guessedLetters, type Position } from './position';
import { after, CAN_END, START, type Shape } from './shape';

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
