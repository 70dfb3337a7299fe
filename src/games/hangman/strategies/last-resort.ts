import { groupBy, maxBy, memoized, range, sumBy } from '../../../collections';
import { seededRandom, shuffled } from '../../../random';
import { alphabetOf, lettersOf } from '../../../words/spelling/letters';
import { canStand } from '../rules/can-stand';
import {
  afterGuess,
  BLANK,
  fittingWords,
  guessedLetters,
  hasBlank,
  mistakesOf,
  openingOf,
  positionKey,
  type Position,
} from '../rules/position';
import type { Shape } from '../rules/shape';
import type { LastResort } from '../rules/word-list';
import type { Strategy } from './strategy';

const RESTARTS = 24;
const DRILLS = 3;

/** The first letter of the order that is unguessed and, if there is a shape, can stand. */
export function nextResort(order: string, position: Position, shape?: Shape): string | undefined {
  const guessed = guessedLetters(position);
  const standing = shape && canStand(shape, position);
  return lettersOf(order).find((letter) => standing?.includes(letter) ?? !guessed.has(letter));
}

/** A game of a forgotten word, with each next position worked out only once. */
interface Stuck {
  word: string;
  position: Position;
  /** The letters that may be tried. */
  open: Set<string>;
  next: Map<string, Stuck>;
}

/**
 * The games of a player who remembers every word but the secret one. They play the course's letter
 * while it has one, and then a random letter of a random remembered word that fits, until none does.
 */
export class StuckGames {
  /** Each game at which no word comes to mind, with its chance over all the words. */
  readonly starts = new Map<Stuck, number>();
  private readonly games = new Map<string, Stuck>();

  /** Without a `shape`, no letter is skipped. */
  constructor(
    words: readonly string[],
    private readonly strategy: Strategy,
    private readonly shape?: Shape,
  ) {
    const letters = new Map(strategy.steps.map((step) => [positionKey(step), step.letter]));
    const play = (word: string, position: Position, others: string[], chance: number): void => {
      const fitting = fittingWords(others, position);
      const letter = letters.get(positionKey(position));
      if (this.isOver(position) || (!letter && fitting.length === 0)) {
        const game = this.gameAt(word, position);
        return void this.starts.set(game, (this.starts.get(game) ?? 0) + chance);
      }
      for (const [guess, share] of letter
        ? [[letter, 1] as const]
        : chancesOfLetters(fitting, position))
        play(word, afterGuess(position, guess, word), fitting, chance * share);
    };
    for (const word of words)
      play(
        word,
        openingOf(word),
        words.filter((other) => other !== word),
        1 / words.length,
      );
  }

  /** Exact, with every word equally likely. */
  winChance(order: string): number {
    const letters = lettersOf(order);
    return sumBy(this.starts, ([start, chance]) =>
      hasBlank(this.playOut(start, letters).position) ? 0 : chance,
    );
  }

  playOut(start: Stuck, letters: readonly string[]): Stuck {
    let game = start;
    // A letter that cannot stand never can later, so one pass is enough.
    for (const letter of letters) {
      if (!game.open.has(letter)) continue;
      if (!game.next.has(letter))
        game.next.set(letter, this.gameAt(game.word, afterGuess(game.position, letter, game.word)));
      game = game.next.get(letter)!;
    }
    return game;
  }

  private isOver(position: Position): boolean {
    return !hasBlank(position) || mistakesOf(position) >= this.strategy.lives;
  }

  private gameAt(word: string, position: Position): Stuck {
    const key = `${word} ${positionKey(position)}`;
    if (!this.games.has(key)) {
      const guessed = guessedLetters(position);
      const letters = this.shape
        ? canStand(this.shape, position)
        : lettersOf('abcdefghijklmnopqrstuvwxyz').filter((letter) => !guessed.has(letter));
      this.games.set(key, {
        word,
        position,
        open: new Set(this.isOver(position) ? [] : letters),
        next: new Map(),
      });
    }
    return this.games.get(key)!;
  }
}

/** Without the letters inside its endings, which no card teaches. */
export function taughtPart(strategy: Strategy): Strategy {
  return { ...strategy, steps: strategy.steps.filter(({ taught }) => taught) };
}

function chancesOfLetters(words: readonly string[], position: Position): Map<string, number> {
  const guessed = guessedLetters(position);
  const chances = new Map<string, number>();
  for (const word of words) {
    const letters = alphabetOf([word]).filter((letter) => !guessed.has(letter));
    for (const letter of letters)
      chances.set(letter, (chances.get(letter) ?? 0) + 1 / letters.length / words.length);
  }
  return chances;
}

/** Every way to move one letter to another place in its row. */
function rowsNear(row: string): string[] {
  return lettersOf(row).flatMap((letter) => {
    const rest = row.replace(letter, '');
    return range(row.length).map((place) => rest.slice(0, place) + letter + rest.slice(place));
  });
}

function climb(rows: string[], scoreOf: (rows: string[]) => number): string[] {
  const [vowels = '', consonants = ''] = rows;
  const near = [
    ...rowsNear(vowels).map((row) => [row, consonants]),
    ...rowsNear(consonants).map((row) => [vowels, row]),
  ];
  const best = maxBy([rows, ...near], scoreOf)!;
  return best === rows ? rows : climb(best, scoreOf);
}

/** The best rows that a seeded local search finds. They are not proven best. */
export function findLastResort(
  words: readonly string[],
  strategy: Strategy,
  shape: Shape,
): LastResort {
  const games = new StuckGames(words, strategy, shape);
  const chanceOf = memoized((order) => games.winChance(order));
  const scoreOf = (rows: string[]): number => chanceOf(rows.join(''));
  const random = seededRandom(1);
  const climbs = range(RESTARTS).map(() =>
    climb(
      [shape.vowels, shape.consonants].map((row) => shuffled(lettersOf(row), random).join('')),
      scoreOf,
    ),
  );
  const [vowels = '', consonants = ''] = maxBy(climbs, scoreOf)!;
  const order = vowels + consonants;

  // The likeliest games that the rows win, and in which the shape changes the next letter.
  const telling = [...new StuckGames(words, taughtPart(strategy), shape).starts]
    .sort((a, b) => b[1] - a[1])
    .map(([game]) => game)
    .filter(
      ({ word, position, open }) =>
        word.length > 3 &&
        open.size > 0 &&
        nextResort(order, position) !== nextResort(order, position, shape),
    )
    .filter((game) => !hasBlank(games.playOut(game, lettersOf(order)).position));
  const example = telling.find(
    ({ word, position }) =>
      word.length === 4 &&
      position.pattern.startsWith(BLANK) &&
      position.pattern.split(BLANK).length > 2,
  )!;
  const byAnswer = groupBy(
    telling.filter((game) => game !== example),
    ({ position }) => nextResort(order, position, shape)!,
  );
  return {
    vowels,
    consonants,
    drills: [...byAnswer]
      .slice(0, DRILLS)
      .map(([letter, [game]]) => `${positionKey(game!.position)}=${letter}`),
    example: [example.word, [...guessedLetters(example.position)].join('')],
  };
}
