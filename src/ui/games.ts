import type { CourseLoader } from '../app/deck/open-course';
import type { Course } from '../course';
import type { CourseText } from '../wording/course-text';
import type { GameDefinition } from './game';
import { hangman } from './hangman/game';
import { kilordle } from './kilordle/game';
import { wordle } from './wordle/game';

/** By the part of a deck's id that comes before the slash. */
const GAMES: Record<string, GameDefinition> = { hangman, wordle, kilordle };

const ALL_GAMES = Object.values(GAMES);
export const SHIPPED_DECKS = ALL_GAMES.flatMap(({ decks }) => decks);
export const DEFAULT_DECK = SHIPPED_DECKS[0]!.deck;

/** A backup from a later version may name a game that this one lacks. */
export function findGame(deck: string): GameDefinition | undefined {
  return Object.entries(GAMES).find(([id]) => deck.startsWith(`${id}/`))?.[1];
}

export function gameOf(deck: string): GameDefinition {
  const game = findGame(deck);
  if (!game) throw new Error(`This version of the app has no game for "${deck}".`);
  return game;
}

const texts = new Map<GameDefinition, (course: Course) => CourseText>();

export const loadCourse: CourseLoader = async (request, job) => {
  const game = gameOf(request.deck);
  const [course, text] = await Promise.all([game.loadCourse(request, job), game.text()]);
  texts.set(game, text);
  return course;
};

/** For a course that came from `loadCourse`, which fetches its game's wording with it. */
export function textOf(course: Course): CourseText {
  return texts.get(gameOf(course.deck))!(course);
}

export const LINK_SCREENS = new Map(
  ALL_GAMES.flatMap(({ screens = {} }) => Object.entries(screens)),
);
