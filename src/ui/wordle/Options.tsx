import type { JSX } from 'preact';
import { requestFor } from '../../app/deck';
import { loadCourse } from '../../app/wordle/course';
import { chosenCourse, COURSES } from '../../games/wordle/course';
import type { WordleCourse } from '../../games/wordle/course';
import { CourseChoice, CourseChoices } from '../components/CourseChoice';
import { Await } from '../components/TaskStatus';
import type { OptionsProps } from '../game';
import { useTask } from '../hooks';
import { KeyboardChoice } from './WordKeyboard';

function about({ root, shorter, hard }: WordleCourse): string {
  const what = shorter
    ? 'Every guess, until one or two answers are left'
    : `Open with ${root.word}, and learn the reply to each of its ${root.children.length} colourings`;
  return `${what}${hard ? ', for hard mode' : ''}.`;
}

export function Options({ deck }: OptionsProps): JSX.Element {
  const task = useTask(() => Promise.all(Object.keys(COURSES).map(loadCourse)), []);
  const chosen = chosenCourse(requestFor(deck).course);
  return (
    <>
      <Await task={task}>
        {(courses) => (
          <CourseChoices>
            {courses.map((course) => (
              <CourseChoice
                course={course}
                chosen={course.id === chosen}
                promise={`${(course.root.total / course.root.answers.length).toFixed(3)} guesses a game${course.shorter ? '' : ' with best play after it'}`}
                about={about(course)}
              />
            ))}
          </CourseChoices>
        )}
      </Await>
      <KeyboardChoice />
    </>
  );
}
