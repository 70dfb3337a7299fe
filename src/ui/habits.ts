import { requestFor } from '../app/deck/choice';
import { studyOf } from '../app/deck/study';
import { loadStates } from '../app/store/stored';
import type { Job } from '../app/task';
import type { HabitOf } from '../course';
import type { Study } from '../training/schedule/study';
import type { Habits } from './game';
import { findGame, gameOf, loadCourse } from './games';

/** A game's habits, with the means to find them in one learner's mistakes. */
export type OwnHabits = Habits & { habitOf: HabitOf };

/** Undefined for a game that has none. */
export async function habitsFor({ course, states }: Study): Promise<OwnHabits | undefined> {
  const habits = await gameOf(course.deck).habits?.();
  return (
    habits && { ...habits, habitOf: habits.finderFor(course, (card) => states.get(card)?.firstDay) }
  );
}

export async function habitNamerFor(deck: string, job: Job): Promise<HabitOf | undefined> {
  if (!findGame(deck)?.habits) return undefined;
  const [course] = await Promise.all([
    loadCourse({ ...requestFor(deck), ifQuick: true }, job),
    loadStates(deck),
  ]);
  const { names, habitOf } = (await habitsFor(studyOf(course)))!;
  return (mistake) => names[habitOf(mistake) ?? ''];
}
