import type { JSX } from 'preact';
import { requestFor } from '../../app/deck/deck';
import { loadCourse } from '../../app/kilordle/course';
import { chosenCourse, COURSE_NAMES } from '../../games/kilordle/course';
import type { KilordleCourse } from '../../games/kilordle/course';
import type { OptionsProps } from '../game';
import { FixedCourses } from '../word-games/FixedCourses';

function describe({ id, cover }: KilordleCourse): { promise: string; about: string } {
  return {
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
      ids={Object.keys(COURSE_NAMES)}
      chosen={chosen}
      load={loadCourse}
      describe={describe}
    />
  );
}
