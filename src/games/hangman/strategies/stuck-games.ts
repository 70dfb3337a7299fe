import { sumBy } from '../../../collections';
import { alphabetOf, lettersOf } from '../../../words/spelling/letters';
import { canStand } from '../rules/can-stand';
import {
  afterGuess,
  fittingWords,
  guessedLetters,
  hasBlank,
  mistakesOf,
  openingOf,
  positionKey,
  type Position,
} from '../rules/position';
import type { Shape } from '../rules/shape';
import type { Strategy } from './strategy';

/** A game of a forgotten word, with each next position worked out only once. */
interface Stuck {
  word: string;
  position: Position;
  isWon: boolean;
  /** The letters that may be tried, as a bit for each place in the alphabet. A search plays very many games. */
  open: number;
  /** By that place. */
  next: (Stuck | undefined)[];
}

const ALPHABET = lettersOf('abcdefghijklmnopqrstuvwxyz');

function placeOf(letter: string): number {
  return letter.charCodeAt(0) - 97;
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
    secrets = words,
  ) {
    const letters = new Map(strategy.steps.map((step) => [positionKey(step), step.letter]));
    const alphabet = alphabetOf([...words, ...secrets]);
    for (const word of secrets) {
      // With lives for every letter that it lacks, a word is won however the game goes.
      if (alphabet.filter((letter) => !word.includes(letter)).length < strategy.lives) {
        this.starts.set(this.gameAt(word, { pattern: word, missed: '' }), 1 / secrets.length);
        continue;
      }
      const others = words.filter((other) => other !== word);
      // Guesses in another order lead to the same position, so its chances are added up first.
      const ways = new Map([
        ['', { position: openingOf(word), others, chance: 1 / secrets.length }],
      ]);
      for (const { position, others, chance } of ways.values()) {
        const fitting = fittingWords(others, position);
        const letter = letters.get(positionKey(position));
        if (this.isOver(position) || (!letter && fitting.length === 0)) {
          this.starts.set(this.gameAt(word, position), chance);
          continue;
        }
        for (const [guess, share] of letter
          ? [[letter, 1] as const]
          : chancesOfLetters(fitting, position)) {
          const next = afterGuess(position, guess, word);
          const way = ways.get(positionKey(next)) ?? { position: next, others: fitting, chance: 0 };
          way.chance += chance * share;
          ways.set(positionKey(next), way);
        }
      }
    }
  }

  /** Exact, with every word equally likely. */
  winChance(order: string): number {
    const letters = lettersOf(order);
    let won = 0;
    this.starts.forEach((chance, start) => {
      if (this.playOut(start, letters).isWon) won += chance;
    });
    return won;
  }

  playOut(start: Stuck, letters: readonly string[]): Stuck {
    let game = start;
    // A letter that cannot stand never can later, so one pass is enough.
    for (const letter of letters) {
      const { word, position, open, next } = game;
      const place = placeOf(letter);
      if (open & (1 << place))
        game = next[place] ??= this.gameAt(word, afterGuess(position, letter, word));
    }
    return game;
  }

  /** Each position of a game that goes along the rows, from `start` on. */
  along(start: Stuck, order: string): Stuck[] {
    const letters = lettersOf(order);
    return [...new Set(letters.map((_, count) => this.playOut(start, letters.slice(0, count))))];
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
        : ALPHABET.filter((letter) => !guessed.has(letter));
      this.games.set(key, {
        word,
        position,
        isWon: !hasBlank(position),
        open: this.isOver(position) ? 0 : sumBy(letters, (letter) => 1 << placeOf(letter)),
        next: [],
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
