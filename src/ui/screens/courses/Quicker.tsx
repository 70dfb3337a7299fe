import type { JSX } from 'preact';
import { chooseCourse } from '../../../app/deck/choice';
import { quickerCourse } from '../../../app/deck/quicker-course';
import { study } from '../../../app/deck/study';
import type { Course } from '../../../course';
import type { Study } from '../../../training/schedule/study';
import { useTask } from '../../components/hooks';
import { loadCourse, textOf } from '../../games';

interface Props {
  course: Course;
  children: (study: Study, name: string, onSwitch: () => void) => JSX.Element;
}

/** Offers a shorter course, once that is known to help. */
export function Quicker({ course, children }: Props): JSX.Element | null {
  const task = useTask((job) => quickerCourse(course, loadCourse, job), [course, study.value]);
  const state = task.state.value;
  if (state.status !== 'done' || !state.value) return null;
  const other = state.value.course;
  return children(state.value, textOf(other).name, () => void chooseCourse(other.deck, other.id));
}
