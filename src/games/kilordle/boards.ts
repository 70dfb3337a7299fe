import { range } from '../../collections';
import { seededRandom, shuffled } from '../../random';
import { WORD_LENGTH } from '../wordle/lists';

export const BOARDS = 1000;
export const MAX_GUESSES = 1005;

export interface KilordleGame {
  id: string;
  /** Decides the boards' answers. */
  seed: number;
  guesses: string[];
}

export interface Board {
  number: number;
  answer: string;
  /** A bit for each place whose letter has yet to be guessed there. */
  blanks: number;
  /** A bit for each letter of those places that has been guessed in another. */
  elsewhere: number;
  distance: number;
}

/** Different answers, the same for the same seed. */
export function dealAnswers(answers: readonly string[], seed: number): string[] {
  return shuffled(answers, seededRandom(seed)).slice(0, BOARDS);
}

function letterBit(word: string, place: number): number {
  return 1 << (word.charCodeAt(place) - 'a'.charCodeAt(0));
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}

/** The unsolved boards, closest to solved first. It works on bits, as it runs on every guess. */
export function openBoards(dealt: readonly string[], guesses: readonly string[]): Board[] {
  const inPlace = range(WORD_LENGTH).map((place) =>
    guesses.reduce((bits, word) => bits | letterBit(word, place), 0),
  );
  const anywhere = inPlace.reduce((all, bits) => all | bits);
  const open: Board[] = [];
  dealt.forEach((answer, index) => {
    let blanks = 0;
    let elsewhere = 0;
    for (let place = 0; place < WORD_LENGTH; place++) {
      if (inPlace[place]! & letterBit(answer, place)) continue;
      blanks |= 1 << place;
      elsewhere |= anywhere & letterBit(answer, place);
    }
    // A letter found counts for more than any number of hints.
    const distance = (WORD_LENGTH + 1) * countBits(blanks) - countBits(elsewhere);
    if (blanks !== 0) open.push({ number: index + 1, answer, blanks, elsewhere, distance });
  });
  return open.sort((a, b) => a.distance - b.distance);
}

/** What the player may see: '' in each open place, and the hints in an order that tells nothing. */
export function faceOf({ answer, blanks, elsewhere }: Board): { found: string[]; hints: string[] } {
  return {
    found: [...answer].map((letter, place) => (blanks & (1 << place) ? '' : letter)),
    hints: [...new Set(answer)].filter((letter) => elsewhere & letterBit(letter, 0)).sort(),
  };
}

export function resultOf(
  open: readonly Board[],
  guesses: readonly string[],
): 'won' | 'lost' | null {
  return open.length === 0 ? 'won' : guesses.length >= MAX_GUESSES ? 'lost' : null;
}

/** The seed of a kept game. If the log lacks it, only the `last` game that was played still has one. */
export function seedOf(
  { id, setup }: { id: string; setup?: unknown },
  last?: KilordleGame,
): number | undefined {
  const { seed } = (last?.id === id ? last : { ...(setup as object) }) as { seed?: unknown };
  return typeof seed === 'number' ? seed : undefined;
}
