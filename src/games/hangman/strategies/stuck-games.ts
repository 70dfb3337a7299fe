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
