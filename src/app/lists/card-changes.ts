import { requestFor, type CourseRequest } from '../deck/choice';
import type { CourseLoader } from '../deck/open-course';
import { statesOf } from '../store/states';
import { loadStates } from '../store/stored';
import type { Job } from '../task';

/** What a change of words does to a course that its learner has begun. */
export interface CardChanges {
  /** Cards that the present course lacks, and that were never asked. */
  added: number;
  /** Cards that were practised, and that will be asked no more. */
  dropped: number;
  /** Cards that were practised, and that stay. */
  kept: number;
}

/** Null if no card of the deck has been asked. */
export async function cardChanges(
  deck: string,
  change: Pick<CourseRequest, 'unsaved'> & Partial<CourseRequest>,
  load: CourseLoader,
  job: Job,
): Promise<CardChanges | null> {
  await loadStates(deck);
  const states = statesOf(deck);
  if (states.size === 0) return null;
  const idsOf = async (request: CourseRequest): Promise<Set<string>> =>
    new Set((await load(request, job)).cards.map(({ id }) => id));
  // A list that gives no course now must still take the edit that mends it.
  const before = await idsOf(requestFor(deck)).catch(() => new Set<string>());
  const after = await idsOf({ ...requestFor(deck), ...change });
  return {
    added: [...after].filter((id) => !before.has(id) && !states.has(id)).length,
    dropped: [...before].filter((id) => !after.has(id) && states.has(id)).length,
    kept: [...after].filter((id) => states.has(id)).length,
  };
}
