import type { JSX } from 'preact';
import { requestFor } from '../../app/deck/choice';
import { setting } from '../../app/store/settings';
import { loadCourse } from '../../app/wordle/course';
import { isProvenTree, type WordleCourse } from '../../games/wordle/course';
import { COURSES, idOf, specOf, type CourseSpec } from '../../games/wordle/course-id';
import { wordleCourseName } from '../../wording/wordle/course';
import {
  describeAverage,
  describeEveryday,
  describeGap,
  describeLosses,
} from '../../wording/wordle/openers';
import { Menu, MenuItem } from '../components/page/Menu';
import type { OptionsProps } from '../game';
import type { Offer } from '../screens/courses/CourseChoice';
import { NotFound } from '../shell/NotFound';
import { href } from '../shell/router';
import { FixedCourses } from '../word-games/FixedCourses';
import { Opener } from './Opener';

function describe(course: WordleCourse): Offer {
  const { id, root, best, shorter, hard } = course;
  const average = `${describeAverage(root)}${hard ? ' in hard mode' : ''}`;
  const standing = [
    specOf(id).everyday && describeEveryday(root),
    best && best !== root && `Against ${best.word}, it takes ${describeGap(root, best)}.`,
    describeLosses(root),
    !isProvenTree(course) && 'Not proven the shortest.',
  ];
  const about = shorter
    ? 'Every guess, until one or two answers are left.'
    : `Open with ${root.word}, and learn the reply to each of its ${root.children.length} colourings.`;
  return {
    name: wordleCourseName(id),
    promise: shorter ? average : `${average}, with best play after it`,
    about: [about, ...standing].filter(Boolean).join(' '),
  };
}

/** The user's own openers stay on offer after a switch. */
function coursesOnOffer(deck: string, chosen: CourseSpec): string[] {
  const own = [...setting(`opener:${deck}`).map(specOf), chosen].filter(({ opener }) => opener);
  return [
    ...new Set([
      ...own.flatMap((spec) => [false, true].map((deep) => idOf({ ...spec, deep }))),
      ...Object.keys(COURSES),
    ]),
  ];
}

export function Options({ deck, path }: OptionsProps): JSX.Element {
  if (path[0] === 'opener') return <Opener deck={deck} />;
  if (path.length > 0) return <NotFound />;
  const chosen = specOf(requestFor(deck).course);
  return (
    <>
      <Menu>
        <MenuItem
          title="Your own opener"
          note="A course for any first word, with everyday words after it."
          to={href('courses', 'opener')}
        />
      </Menu>
      <FixedCourses
        ids={coursesOnOffer(deck, chosen)}
        chosen={idOf(chosen)}
        load={(course, job) => loadCourse({ deck, course }, job)}
        describe={describe}
      />
    </>
  );
}
