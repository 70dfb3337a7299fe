import type { JSX } from 'preact';
import { inMode } from '../../../app/wordle/course';
import type { WordleCourse } from '../../../games/wordle/course';
import { useTask } from '../../components/hooks';
import { Await } from '../../components/tasks/Await';

interface Props {
  course: WordleCourse;
  hard: boolean;
  children: (course: WordleCourse) => JSX.Element;
}

/** A game is played and judged by its own rules, whichever course is open now. */
export function InMode({ course, hard, children }: Props): JSX.Element {
  const same = hard === course.hard;
  const task = useTask(() => inMode(course, hard), [course, hard]);
  return same ? children(course) : <Await task={task}>{children}</Await>;
}
