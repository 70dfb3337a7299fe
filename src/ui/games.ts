import type { CourseLoader } from '../app/deck/open-course';
import type { Course } from '../course';
import type { CardText, CourseText } from '../wording/course-text';
import { loadedBy, loadOnce } from './components/tasks/Lazy';
import type { GameDefinition, RoundViews } from './game';

/** Start-up fills it from all-games.ts. Screens look games up here, and so import no other game's code. */
export const games: Record<string, GameDefinition> = {};

/** A backup from a later version may name a game that this one lacks. */
export function findGame(deck: string): GameDefinition | undefined {
  return Object.entries(games).find(([id]) => deck.startsWith(`${id}/`))?.[1];
}

export function gameOf(deck: string): GameDefinition {
  const game = findGame(deck);
  if (!game) throw new Error(`This version of the app has no game for "${deck}".`);
  return game;
}

/** The game whose links lead to this route. */
export function gameLinking(route: string): GameDefinition | undefined {
  return Object.values(games).find(({ links = {} }) => Object.hasOwn(links, route));
}

export const loadCourse: CourseLoader = async (request, job) =>
  (await loadOnce(gameOf(request.deck).basics)).loadCourse(request, job);

/** For a course that came from `loadCourse`. */
export function textOf(course: Course): CourseText {
  return loadedBy(gameOf(course.deck).basics)!.text(course);
}

/** For a course's screens, which are shown only once its game's views have loaded. */
export function viewsOf({ deck }: Course): RoundViews {
  return loadedBy(gameOf(deck).views)!;
}

export function cardTextOf(course: Course): CardText {
  return viewsOf(course).cardText(course);
}
