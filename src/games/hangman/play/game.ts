import {
  afterGuess,
  hasBlank,
  hasLetter,
  mistakesOf,
  openingOf,
  type Position,
} from '../rules/position';

/** A game of hangman, whoever holds the word. */
export interface Game {
  /** A cheater changes this, but only to a word that fits every reply so far. */
  word: string;
  lives: number;
  guesses: string[];
  /** How many of the first guesses were on the board at the start, and are not the player's. */
  given?: number;
  /** How it ended with blanks and lives still left, as games on paper do. */
  endedEarly?: 'won' | 'lost';
  /** Its word was not in the list, as can happen on paper. */
  unlisted?: boolean;
}

type Played = Pick<Game, 'word' | 'guesses'>;

/** A game that begins after these letters. */
export function gameAfter(letters: string[], word: string, lives: number): Game {
  return { word, lives, guesses: letters, given: letters.length };
}

/** The position before each guess, and then the present one. */
export function positionsOf({ word, guesses }: Played): Position[] {
  const positions = [openingOf(word)];
  for (const letter of guesses) positions.push(afterGuess(positions.at(-1)!, letter, word));
  return positions;
}

export function positionOf(game: Played): Position {
  return positionsOf(game).at(-1)!;
}

/** In the order in which they were played. */
export function missesOf({ word, guesses }: Played): string[] {
  return guesses.filter((letter) => !hasLetter(word, letter));
}

export function resultOf(game: Game): 'won' | 'lost' | null {
  const position = positionOf(game);
  if (mistakesOf(position) >= game.lives) return 'lost';
  return hasBlank(position) ? (game.endedEarly ?? null) : 'won';
}

export function canGuess(game: Game, letter: string): boolean {
  return resultOf(game) === null && !game.guesses.includes(letter);
}

export function withGuess<Kind extends Game>(game: Kind, letter: string, word = game.word): Kind {
  return { ...game, word, guesses: [...game.guesses, letter] };
}

export function ownGuesses({ guesses, given }: Game): string[] {
  return guesses.slice(given);
}
