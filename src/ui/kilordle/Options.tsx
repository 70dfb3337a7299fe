import type { JSX } from 'preact';
import { requestFor } from '../../app/deck/choice';
import { loadCourse } from '../../app/kilordle/course';
import { chosenCourse, COURSE_IDS, type KilordleCourse } from '../../games/kilordle/course';
import { kilordleText } from '../../wording/kilordle';
import type { OptionsProps } from '../game';
import type { Offer } from '../screens/courses/CourseChoice';
import { FixedCourses } from '../word-games/FixedCourses';

function describe(course: KilordleCourse): Offer {
  const { id, cover } = course;
  return {
    name: kilordleText(course).name,
    promise: `Wins every game in ${cover.length} guesses`,
    about:
      id === 'familiar'
        ? 'Only words that can be answers, which are easier to remember.'
        : 'No fewer will do, but many of the words are obscure.',
  };
}

export function Options({ deck }: OptionsProps): JSX.Element {
  const chosen = chosenCourse(requestFor(deck).course);
  return (
    <FixedCourses
      ids={COURSE_IDS}
      chosen={chosen}
      load={(course) => loadCourse({ course })}
      describe={describe}
    />
  );
}
