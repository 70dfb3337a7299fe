import { requestFor } from '../app/deck/choice';
import { studyOf } from '../app/deck/study';
import { loadStates } from '../app/store/stored';
import type { Job } from '../app/task';
import { memoized } from '../collections';
import type { Course, HabitOf, Mistake } from '../course';
import type { Study } from '../training/schedule/study';
import { loadOnce } from './components/tasks/Lazy';
import type { Habits } from './game';
import { findGame, gameOf, loadCourse } from './games';

/** A game's habits, with the means to find them in one learner's mistakes. */
export interface OwnHabits extends Habits {
  habitOf: HabitOf;
  /** The course in which a mistake was made. */
  courseOf: (mistake: Mistake) => Course;
}

/** `ids` are those of the courses in which mistakes were made. Undefined for a game with no habits. */
export async function habitsFor(
  { course: open, states }: Study,
  ids: readonly string[],
  job: Job,
): Promise<OwnHabits | undefined> {
  const { habits } = await loadOnce(gameOf(open.deck).screens);
  if (!habits) return undefined;
  const courses = new Map([[open.id, open]]);
  for (const id of ids) {
    if (courses.has(id)) continue;
    const request = { ...requestFor(open.deck), course: id, ifQuick: true };
    const loaded = await loadCourse(request, job).catch(() => undefined);
    // Without its course, a mistake can show only the habits that need no card.
    courses.set(id, loaded?.id === id ? loaded : { ...open, id, cards: [] });
  }
  const courseOf = ({ course = open.id }: Pick<Mistake, 'course'>): Course =>
    courses.get(course) ?? open;
  const finderOf = memoized((course) =>
    habits.finderFor(courseOf({ course }), (card) => states.get(card)?.firstDay),
  );
  return { ...habits, courseOf, habitOf: (mistake) => finderOf(courseOf(mistake).id)(mistake) };
}

export async function habitNamerFor(
  deck: string,
  courses: string[],
  job: Job,
): Promise<HabitOf | undefined> {
  if (!(await findGame(deck)?.screens())?.habits) return undefined;
  const [course] = await Promise.all([
    loadCourse({ ...requestFor(deck), ifQuick: true }, job),
    loadStates(deck),
  ]);
  const { pages, habitOf } = (await habitsFor(studyOf(course), courses, job))!;
  return (mistake) => pages[habitOf(mistake) ?? '']?.name;
}
