import { lettersOf } from '../../../words/spelling/letters';
import { canStand } from '../rules/can-stand';
import {
  BLANK,
  byOpening,
  fittingWords,
  makePosition,
  positionKey,
  type Position,
} from '../rules/position';
import type { Shape } from '../rules/shape';
import type { Resort } from '../rules/word-list';
import type { Strategy } from './strategy';

/** Some of a shape's letters, as bits. */
export type Letters = number;

export function countLetters(letters: Letters): number {
  return letters === 0 ? 0 : 1 + countLetters(letters & (letters - 1));
}

/**
 * The games on words of one length, with all that holds in them whatever the rows. A word's index
 * and the guessed letters say all there is to say of a game, so they are the key of every table.
 */
export class Boards {
  readonly alphabet: string[];
  readonly lettersIn: Letters[];
  /** The size of a table with a place for each game. */
  readonly games: number;
  /** What can stand and what fits, in its low and high half. 0 until it has been worked out. */
  private readonly facts: Int32Array;

  constructor(
    readonly words: readonly string[],
    private readonly shape: Shape,
  ) {
    this.alphabet = lettersOf(shape.vowels + shape.consonants);
    this.lettersIn = words.map((word) => this.bitsOf(word));
    this.games = words.length << this.alphabet.length;
    this.facts = new Int32Array(this.games);
  }

  bitsOf(letters: Iterable<string>): Letters {
    return [...letters].reduce((bits, letter) => bits | (1 << this.alphabet.indexOf(letter)), 0);
  }

  keyOf(word: number, guessed: Letters): number {
    return (word << this.alphabet.length) | guessed;
  }

  positionOf(word: number, guessed: Letters): Position {
    const letters = this.alphabet.filter((_, index) => guessed & (1 << index));
    const spelled = this.words[word]!;
    return makePosition(
      spelled.replace(/./g, (letter) => (letters.includes(letter) ? letter : BLANK)),
      letters.filter((letter) => !spelled.includes(letter)),
    );
  }

  standing(word: number, guessed: Letters): Letters {
    return this.factsOf(word, guessed) & 0xffff;
  }

  /** The unguessed letters of the words that fit. */
  fitting(word: number, guessed: Letters): Letters {
    return this.factsOf(word, guessed) >> 16;
  }

  private factsOf(word: number, guessed: Letters): number {
    const key = this.keyOf(word, guessed);
    if (this.facts[key] !== 0) return this.facts[key]!;

    const position = this.positionOf(word, guessed);
    const shown = this.lettersIn[word]! & guessed;
    const alike = this.words.filter((_, other) => (this.lettersIn[other]! & guessed) === shown);
    const fits = fittingWords(alike, position);
    const facts =
      this.bitsOf(canStand(this.shape, position)) | ((this.bitsOf(fits.join('')) & ~guessed) << 16);
    for (const other of fits) this.facts[this.keyOf(this.words.indexOf(other), guessed)] = facts;
    return facts;
  }
}

export type IsSafe = (word: number, guessed: Letters) => boolean;

const [UNKNOWN, SAFE, UNSAFE] = [0, 1, 2];

/**
 * Past a course's cards, a player guesses a letter of some word that fits, or the last resort's
 * next letter. A word is safe if it is won however they mix the two, and so whatever words they know.
 */
export function safetyOf(boards: Boards, order: string, lives: number): IsSafe {
  const rows = lettersOf(order).map((letter) => boards.bitsOf(letter));
  const verdicts = new Uint8Array(boards.games);

  const search: IsSafe = (word, guessed) => {
    const standing = boards.standing(word, guessed);
    // Either kind of guess can stand, and a letter that cannot never can later.
    if (countLetters((guessed | standing) & ~boards.lettersIn[word]!) < lives) return true;

    const resort = rows.find((letter) => letter & standing)!;
    if (!isSafe(word, guessed | resort)) return false;
    for (let left = boards.fitting(word, guessed); left !== 0; left &= left - 1)
      if (!isSafe(word, guessed | (left & -left))) return false;
    return true;
  };

  const isSafe: IsSafe = (word, guessed) => {
    const own = boards.lettersIn[word]!;
    if (countLetters(guessed & ~own) >= lives) return false;
    if ((own & ~guessed) === 0) return true;
    const key = boards.keyOf(word, guessed);
    if (verdicts[key] === UNKNOWN) verdicts[key] = search(word, guessed) ? SAFE : UNSAFE;
    return verdicts[key] === SAFE;
  };
  return isSafe;
}

/** The words that are not safe where a strategy's cards end, with so many lives. */
export function unsafeWords(
  words: readonly string[],
  { steps, lives }: Pick<Strategy, 'steps' | 'lives'>,
  { shape, order }: Resort,
): string[] {
  const taught = new Map(
    steps.flatMap((step) => (step.taught ? [[positionKey(step), step.letter] as const] : [])),
  );
  return byOpening(words).flatMap((opening) => {
    const boards = new Boards(opening.words, shape);
    const isSafe = safetyOf(boards, order, lives);
    const afterCards = (word: number, guessed: Letters): Letters => {
      const letter = taught.get(positionKey(boards.positionOf(word, guessed)));
      return letter ? afterCards(word, guessed | boards.bitsOf(letter)) : guessed;
    };
    return opening.words.filter((_, word) => !isSafe(word, afterCards(word, 0)));
  });
}
