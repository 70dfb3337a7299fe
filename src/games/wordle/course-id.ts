import { OPENER } from './tree';

export const WORDLE_DECK = 'wordle/classic';

export const COURSES = {
  second: { hard: false, deep: false },
  deep: { hard: false, deep: true },
  'hard-second': { hard: true, deep: false },
  'hard-deep': { hard: true, deep: true },
};

/** What a newcomer begins with. With no course chosen, it is `second`, as in every release. */
export const EVERYDAY_COURSE = 'salet-everyday-second';

/** What a course's id says. */
export interface CourseSpec {
  hard: boolean;
  deep: boolean;
  /** Without one, the course has the standard opener. */
  opener?: string;
  /** After the opener, it guesses only words that can be answers. It needs an `opener`. */
  everyday?: boolean;
}

/** As in `hard-deep`, or `crane-everyday-second`. Ids are stored, so their spelling never changes. */
export function idOf({ hard, deep, opener, everyday }: CourseSpec): string {
  const tree = opener ? `${opener}-${everyday ? 'everyday' : 'any'}-` : '';
  return `${tree}${hard ? 'hard-' : ''}${deep ? 'deep' : 'second'}`;
}

/** Whether it is the course in everyday words that the app offers, at any depth and in either mode. */
export function isStockEveryday(spec: CourseSpec): boolean {
  return idOf({ ...spec, hard: false, deep: false }) === EVERYDAY_COURSE;
}

/** Whether the user made it, from an opener of their own. */
export function isOwn(spec: CourseSpec): boolean {
  return !!spec.opener && !isStockEveryday(spec);
}

/** Anything but an id gives the default course. */
export function specOf(setting: unknown): CourseSpec {
  const [, opener, words, hard, depth] =
    /^(?:([a-z]{5})-(everyday|any)-)?(hard-)?(second|deep)$/.exec(String(setting)) ?? [];
  return { hard: !!hard, deep: depth === 'deep', opener, everyday: words === 'everyday' };
}

/** The standard opener with any words is a course that the app has already. */
export function idForOpener(spec: CourseSpec): string {
  return idOf(spec.opener === OPENER && !spec.everyday ? { ...spec, opener: undefined } : spec);
}
