import { computed, effect, signal, untracked } from '@preact/signals';
import type { Course } from '../course';
import { isDayText, parseDay } from '../training/days';
import { planDay } from '../training/plan';
import { readinessOf } from '../training/readiness';
import type { Round } from '../training/round';
import type { Study } from '../training/study';
import { stamp, today } from './clock';
import { statesOf } from './history';
import { loadLocal, save } from './outbox';
import { changeSetting, preferences, setting } from './settings';
import { loadDays, loadStates } from './stored';
import { startTask } from './task';
import type { Job, Task } from './task';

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

/** The latest round of the open deck, finished or not. */
export const savedRound = signal<Round | null>(null);

export function roundKey(deck: string): string {
  return `round:${deck}`;
}

export function resetDeck(deck: string): Promise<void> {
  savedRound.value = null;
  const companion = { key: roundKey(deck), value: null };
  return save({ type: 'entry', draft: { ...stamp(), kind: 'reset', deck }, companion });
}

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

function isRound(value: unknown): value is Round {
  const round = value as Partial<Round> | undefined;
  return Array.isArray(round?.steps) && round.steps.every(Boolean) && Number.isInteger(round.at);
}

/** Loads the chosen course now, and again whenever the choice changes. */
export function followDeck(load: CourseLoader): void {
  // As text, so that only a real change loads the course again.
  const choice = computed(() => JSON.stringify(requestFor(deckId.value)));
  effect(() => {
    const request = JSON.parse(choice.value) as CourseRequest;
    const task = untracked(() =>
      startTask(async (job) => {
        const [course, round] = await Promise.all([
          load(request, job),
          loadLocal(roundKey(request.deck)),
          loadStates(request.deck).then(loadDays),
        ]);
        if (!job.signal.aborted) savedRound.value = isRound(round) ? round : null;
        return course;
      }),
    );
    courseTask.value = task;
    return task.cancel;
  });
}
