import { computed, effect, signal, untracked } from '@preact/signals';
import type { Course } from '../../course';
import { loadRounds } from '../round/saved-rounds';
import { loadDays, loadStates } from '../store/stored';
import { startTask, type Job, type Task } from '../task';
import { deckId, requestFor, type CourseRequest } from './choice';

export type CourseLoader = (request: CourseRequest, job: Job) => Promise<Course>;

export const courseTask = signal<Task<Course> | null>(null);

export const loadedCourse = computed<Course | null>(() => {
  const state = courseTask.value?.state.value;
  return state?.status === 'done' ? state.value : null;
});

/** Loads the chosen course now, and again whenever the choice changes. */
export function followDeck(load: CourseLoader): void {
  // As text, so that only a real change loads the course again.
  const choice = computed(() => JSON.stringify(requestFor(deckId.value)));
  effect(() => {
    const request = JSON.parse(choice.value) as CourseRequest;
    const task = untracked(() =>
      startTask(async (job) => {
        const [course] = await Promise.all([
          load(request, job),
          loadRounds(request.deck),
          loadStates(request.deck).then(loadDays),
        ]);
        return course;
      }),
    );
    courseTask.value = task;
    return task.cancel;
  });
}
