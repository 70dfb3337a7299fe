import { computed } from '@preact/signals';
import type { Course } from '../../course';
import { isDayText, parseDay } from '../../training/days';
import { planDay } from '../../training/schedule/plan';
import { readinessOf } from '../../training/schedule/readiness';
import type { Study } from '../../training/schedule/study';
import { today } from '../clock';
import { statesOf } from '../store/history';
import { preferences, setting } from '../store/settings';
import { courseTask } from './open-course';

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
