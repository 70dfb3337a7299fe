import type { CourseLoader } from '../app/deck/deck';
import type { GameDefinition } from './game';
import { hangman } from './hangman/game';
import { kilordle } from './kilordle/game';
import { wordle } from './wordle/game';

/** By the part of a deck's id that comes before the slash. */
const GAMES: Record<string, GameDefinition> = { hangman, wordle, kilordle };

export const SHIPPED_DECKS = Object.values(GAMES).flatMap(({ decks }) => decks);

/** A backup from a later version may name a game that this one lacks. */
export function findGame(deck: string): GameDefinition | undefined {
  return Object.entries(GAMES).find(([id]) => deck.startsWith(`${id}/`))?.[1];
}

export function gameOf(deck: string): GameDefinition {
  const game = findGame(deck);
  if (!game) throw new Error(`This version of the app has no game for "${deck}".`);
  return game;
}

export const loadCourse: CourseLoader = (request, job) =>
  gameOf(request.deck).loadCourse(request, job);
