import { computed, effect, signal, untracked } from '@preact/signals';
import type { Course } from '../../course';
import { isDayText, parseDay } from '../../training/days';
import { planDay } from '../../training/schedule/plan';
import { readinessOf } from '../../training/schedule/readiness';
import type { Study } from '../../training/schedule/study';
import { today } from '../clock';
import { loadRounds } from '../round/saved-rounds';
import { statesOf } from '../store/history';
import { changeSetting, preferences, setting } from '../store/settings';
import { loadDays, loadStates } from '../store/stored';
import { startTask } from '../task';
import type { Job, Task } from '../task';

export const FIRST_DECK = 'hangman/toki-pona';

/** What a game needs in order to make a course. The settings are as stored, and unchecked. */
export interface CourseRequest {
  deck: string;
  course: unknown;
  rules: unknown;
  /** Changes with each edit of the deck's own word list. */
  edition: unknown;
}

export type CourseLoader = (request: CourseRequest, job: Job) => Promise<Course>;

export const deckId = computed(() => {
  const chosen = setting('deck');
  return typeof chosen === 'string' ? chosen : FIRST_DECK;
});

export function requestFor(deck: string): CourseRequest {
  return {
    deck,
    course: setting(`course:${deck}`),
    rules: setting(`rules:${deck}`),
    edition: setting(`edition:${deck}`),
  };
}

export function chooseDeck(deck: string): Promise<void> {
  return changeSetting('deck', deck);
}

export function chooseCourse(deck: string, course: string): Promise<void> {
  return changeSetting(`course:${deck}`, course);
}

export function setRules(deck: string, rules: unknown): Promise<void> {
  return changeSetting(`rules:${deck}`, rules);
}

export const courseTask = signal<Task<Course> | null>(null);

/** Null clears it. */
export function setMatchDay(deck: string, day: string | null): Promise<void> {
  return changeSetting(`match:${deck}`, day);
}

export function studyOf(course: Course): Study {
  const match = setting(`match:${course.deck}`);
  const matchDay = isDayText(match) ? parseDay(match) : undefined;
  return {
    ...preferences.value,
    course,
    states: statesOf(course.deck),
    today: today.value,
    matchDay,
  };
}

export const study = computed<Study | null>(() => {
  const state = courseTask.value?.state.value;
  return state?.status === 'done' ? studyOf(state.value) : null;
});

export const plan = computed(() => study.value && planDay(study.value));
export const readiness = computed(() => study.value && readinessOf(study.value));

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
