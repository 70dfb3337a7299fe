import type { JSX } from 'preact';
import { requestFor } from '../../app/deck/choice';
import { loadCourse } from '../../app/wordle/course';
import { chosenCourse, COURSES } from '../../games/wordle/course';
import type { WordleCourse } from '../../games/wordle/course';
import { wordleText } from '../../wording/wordle/course';
import type { OptionsProps } from '../game';
import type { Offer } from '../screens/courses/CourseChoice';
import { FixedCourses } from '../word-games/FixedCourses';

function describe(course: WordleCourse): Offer {
  const { root, shorter, hard } = course;
  const { name } = wordleText(course);
  const average = `${(root.total / root.answers.length).toFixed(3)} guesses a game${hard ? ' in hard mode' : ''}`;
  return shorter
    ? { name, promise: average, about: 'Every guess, until one or two answers are left.' }
    : {
        name,
        promise: `${average}, with best play after it`,
        about: `Open with ${root.word}, and learn the reply to each of its ${root.children.length} colourings.`,
      };
}

export function Options({ deck }: OptionsProps): JSX.Element {
  const chosen = chosenCourse(requestFor(deck).course);
  return (
    <FixedCourses
      ids={Object.keys(COURSES)}
      chosen={chosen}
      load={loadCourse}
      describe={describe}
    />
  );
}
