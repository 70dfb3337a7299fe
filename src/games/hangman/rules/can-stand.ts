import { range, sumBy } from '../../../collections';
import { lettersOf } from '../../../words/spelling/letters';
import { BLANK, guessedLetters, type Position } from './position';
import { after, CAN_END, START, type Shape } from './shape';

/** The rule as a table, since a search asks it at very many positions. A set of states is bits. */
interface Moves {
  letters: string[];
  /** For each letter, each move that it makes from one state to another. */
  byLetter: { from: number; to: number }[][];
  ends: number;
  /** The state of the coda as a word by itself. */
  loneCoda: number;
}

const tables = new WeakMap<Shape, Moves>();

function movesOf(shape: Shape): Moves {
  const letters = lettersOf(shape.vowels + shape.consonants).sort();
  const states = [START];
  const bitOf = (state: string): number =>
    1 << (states.includes(state) ? states.indexOf(state) : states.push(state) - 1);
  const byLetter = letters.map((): Moves['byLetter'][number] => []);
  for (const state of states) {
    letters.forEach((letter, index) => {
      const next = after(shape, state, letter);
      if (next !== undefined) byLetter[index]!.push({ from: bitOf(state), to: bitOf(next) });
    });
  }
  const ends = sumBy(
    states.filter((state) => state.endsWith(CAN_END)),
    bitOf,
  );
  return { letters, byLetter, ends, loneCoda: bitOf(shape.coda) };
}

/** The unguessed letters that some word of this shape, listed or not, has in a blank. Sorted. */
export function canStand(shape: Shape, position: Position): string[] {
  if (!tables.has(shape)) tables.set(shape, movesOf(shape));
  const { letters, byLetter, ends, loneCoda } = tables.get(shape)!;
  const guessed = guessedLetters(position);
  const open = range(letters.length).filter((index) => !guessed.has(letters[index]!));
  const options = lettersOf(position.pattern).map((shown) =>
    shown === BLANK ? open : [letters.indexOf(shown)],
  );

  const reached = [1];
  for (const [place, choices] of options.entries()) {
    let states = 0;
    for (const letter of choices)
      for (const { from, to } of byLetter[letter] ?? []) if (reached[place]! & from) states |= to;
    reached.push(states);
  }

  // Going back from the end keeps only the moves that lead to a whole word.
  let alive = options.length === 1 ? ends | loneCoda : ends;
  let standing = 0;
  for (let place = options.length - 1; place >= 0; place--) {
    const next = alive;
    alive = 0;
    for (const letter of options[place]!) {
      for (const { from, to } of byLetter[letter] ?? []) {
        if (!(reached[place]! & from) || !(next & to)) continue;
        alive |= from;
        standing |= 1 << letter;
      }
    }
  }
  return open.flatMap((letter) => (standing & (1 << letter) ? letters[letter]! : []));
}

/** The first letter of the order that is unguessed and, if there is a shape, can stand. */
export function nextResort(order: string, position: Position, shape?: Shape): string | undefined {
  const guessed = guessedLetters(position);
  const standing = shape && canStand(shape, position);
  return lettersOf(order).find((letter) => standing?.includes(letter) ?? !guessed.has(letter));
}
