import type { JSX } from 'preact';
import { requestFor } from '../../app/deck';
import { loadCourse } from '../../app/kilordle/course';
import { chosenCourse, COURSE_NAMES } from '../../games/kilordle/course';
import { CourseChoice, CourseChoices } from '../components/CourseChoice';
import { Await } from '../components/TaskStatus';
import type { OptionsProps } from '../game';
import { useTask } from '../hooks';
import { KeyboardChoice } from '../wordle/WordKeyboard';

export function Options({ deck }: OptionsProps): JSX.Element {
  const task = useTask(() => Promise.all(Object.keys(COURSE_NAMES).map(loadCourse)), []);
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
                promise={`Wins every game in ${course.cover.length} guesses`}
                about={
                  course.id === 'familiar'
                    ? 'Only words that can be answers, which are easier to remember.'
                    : 'No fewer will do, but many of the words are obscure.'
                }
              />
            ))}
          </CourseChoices>
        )}
      </Await>
      <KeyboardChoice />
    </>
  );
}
