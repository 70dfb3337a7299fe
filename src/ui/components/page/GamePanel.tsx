import type { JSX } from 'preact';
import type { Course } from '../../../course';
import type { Panels } from '../../game';
import { gameOf } from '../../games';
import { useTask } from '../hooks';

export function GamePanel({
  course,
  on,
}: {
  course: Course;
  on: keyof Panels;
}): JSX.Element | null {
  const { panels } = gameOf(course.deck);
  const state = useTask(async () => (await panels?.())?.[on], [panels]).state.value;
  const Panel = state.status === 'done' && state.value;
  return Panel ? <Panel course={course} /> : null;
}
