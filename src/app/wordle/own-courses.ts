import { groupBy } from '../../collections';
import { type CourseSpec, EVERYDAY_COURSE, isOwn, specOf } from '../../games/wordle/course-id';
import { readDeckEntries } from '../../storage/history/log';
import { compareText } from '../../text';
import { chooseCourse } from '../deck/choice';
import { loadEntries } from '../store/history';
import { changeSetting, setting } from '../store/settings';
import { adoptListDecks } from './as-read';

/** Whoever has answered, played or been taught anything keeps the course that they have. */
export async function beginWithEveryday(deck: string): Promise<void> {
  await adoptListDecks();
  if (setting(`course:${deck}`) !== null || setting(`lessons:${deck}`).length > 0) return;
  const entries = await loadEntries(() => readDeckEntries(deck));
  if (!entries.some((entry) => entry.kind !== 'undo' && entry.deck === deck))
    void chooseCourse(deck, EVERYDAY_COURSE);
}

/** One course for each of the user's openers: the chosen one, or else the last that they learned. */
export function ownCourses(deck: string): CourseSpec[] {
  const chosen = specOf(setting(`course:${deck}`));
  const specs = [chosen, ...setting(`opener:${deck}`).map(specOf)].filter(isOwn);
  return [...groupBy(specs, ({ opener }) => opener!)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, [first]]) => first!);
}

export function learnCourse(deck: string, id: string): void {
  if (isOwn(specOf(id)))
    void changeSetting(`opener:${deck}`, [...new Set([id, ...setting(`opener:${deck}`)])]);
  void chooseCourse(deck, id);
}

/** What the user calls the course, if it is their own and they have named it. */
export function ownNameOf(deck: string, spec: CourseSpec): string | undefined {
  return (isOwn(spec) && setting(`name:${deck}:${spec.opener}`)?.trim()) || undefined;
}

/** Its answers stay in the log, and count again if the opener comes back. */
export function removeOpener(deck: string, opener: string): void {
  const isGone = (id: unknown): boolean => isOwn(specOf(id)) && specOf(id).opener === opener;
  void changeSetting(
    `opener:${deck}`,
    setting(`opener:${deck}`).filter((id) => !isGone(id)),
  );
  void changeSetting(`name:${deck}:${opener}`, null);
  if (isGone(setting(`course:${deck}`))) void chooseCourse(deck, EVERYDAY_COURSE);
}
