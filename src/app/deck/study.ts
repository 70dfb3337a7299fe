import { computed } from '@preact/signals';
import type { Course } from '../../course';
import type { Write } from '../../storage/writes';
import { countsOf, wordStatesOf } from '../../training/schedule/counts';
import { readinessOf } from '../../training/schedule/match/match-ready';
import { planDay } from '../../training/schedule/plan';
import type { Study } from '../../training/schedule/study';
import { today } from '../clock';
import { dayIn, preferences, setting, settingWrite } from '../store/settings';
import { statesOf } from '../store/states';
import { loadedCourse } from './open-course';

/** A lesson counts as shown for one course only, as another may teach other letters in it. */
function lessonPrefix({ id }: Course): string {
  return `${id} `;
}

export function lessonWrite(course: Course, lesson: string): Write {
  const key = `lessons:${course.deck}` as const;
  return settingWrite(key, [...new Set([...setting(key), lessonPrefix(course) + lesson])]);
}

export function studyOf(course: Course): Study {
  const prefix = lessonPrefix(course);
  const taught = setting(`lessons:${course.deck}`).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );
  const states = statesOf(course.deck);
  return {
    ...preferences.value,
    course,
    states,
    words: wordStatesOf(states, today.value, course.respelled),
    taught: new Set(taught),
    today: today.value,
    matchDay: dayIn(`match:${course.deck}`),
    rehearsedOn: dayIn(`rehearsed:${course.deck}`),
  };
}

export const study = computed(() => loadedCourse.value && studyOf(loadedCourse.value));

export const plan = computed(() => study.value && planDay(study.value));
export const counts = computed(() => study.value && countsOf(study.value));

export const readiness = computed(() => study.value && readinessOf(study.value, plan.value!));
