import type { CourseLoader } from '../app/deck';
import type { Game } from './game';
import { hangman } from './hangman/game';

/** By the part of a deck's id that comes before the slash. */
const GAMES: Record<string, Game> = { hangman };

export function gameOf(deck: string): Game {
  const id = deck.split('/')[0]!;
  if (Object.hasOwn(GAMES, id)) return GAMES[id]!;
  throw new Error(`This version of the app has no game called "${id}".`);
}

export const loadCourse: CourseLoader = (request, job) =>
  gameOf(request.deck).loadCourse(request, job);
