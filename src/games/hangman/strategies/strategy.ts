import type { Bounds } from '../../effort';
import type { Position } from '../rules/position';

/** No course asks anyone to memorize more positions than this. */
export const MAX_TAUGHT = 100;

export const COURSE_IDS = ['classic', 'optimal', 'essentials', 'one-order', 'no-words'] as const;

export type CourseId = (typeof COURSE_IDS)[number];

/** A course that teaches a list's meanings, and no strategy. */
export const WORDS_ONLY = 'words-only';

export function isCourseId(id: unknown): id is CourseId {
  return COURSE_IDS.some((known) => known === id);
}

export interface Step extends Position {
  letter: string;
  /** Whether it is a letter card. The other steps lie inside endings. */
  taught: boolean;
}

export interface LengthSummary {
  length: number;
  words: number;
  /** The worst case of best play. */
  best: Bounds;
  /** The words that best play wins; at least so many, if not exact. */
  bestWins: { words: number; exact: boolean };
  /** The most that the course can cost, with careless endings. Null if its tree was cut short. */
  promise: number | null;
  /** The words won by the taught positions, and the fallback rule past them. */
  wins: number;
}

/** A course's tree, as it is shipped and cached. */
export interface Strategy {
  id: CourseId | typeof WORDS_ONLY;
  lives: number;
  /** The letters of One order. */
  order?: string[];
  /**
   * With a last resort: the words that are not safe. Each has the games in 100 that are lost on it
   * by someone who has forgotten only that word.
   */
  keyWords?: Record<string, number>;
  /** Parents first. */
  steps: Step[];
  /** In the order of `byOpening`. */
  lengths: LengthSummary[];
  /** False if the list was too large to break every tie, or to prove the tree the smallest. */
  exact: boolean;
}

/** Why One order or No words has no tree. The name of its field is stored. */
export interface NoTree {
  fault: 'no-sure-win' | 'no-order' | 'no-shape' | 'out-of-time';
}

/** The most mistakes that the whole course can cost, or null if it promises nothing. */
export function promiseOf({ lengths }: Strategy): number | null {
  const promises = lengths.map(({ promise }) => promise);
  return promises.every((promise) => promise !== null) ? Math.max(...promises) : null;
}

export function winsForSure(strategy: Strategy): boolean {
  return (promiseOf(strategy) ?? Infinity) < strategy.lives;
}

/** The most mistakes that best play is known to need. */
export function bestWorstCase({ lengths }: Strategy): number {
  return Math.max(...lengths.map(({ best }) => best.upper));
}

export function sureWinExists(strategy: Strategy): boolean {
  return bestWorstCase(strategy) < strategy.lives;
}
