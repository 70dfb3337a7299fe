import type { JSX } from 'preact';
import { requestFor } from '../../app/deck/choice';
import { loadUserLists, type UserList } from '../../app/store/lists';
import { changeSetting, setting } from '../../app/store/settings';
import { courseWithId } from '../../app/wordle/course';
import { ownCourses, ownNameOf } from '../../app/wordle/own-courses';
import { isProvenTree, type WordleCourse } from '../../games/wordle/course';
import {
  COURSES,
  type CourseSpec,
  EVERYDAY_COURSE,
  idOf,
  isOwn,
  isStockEveryday,
  specOf,
} from '../../games/wordle/course-id';
import { wordleCourseName } from '../../wording/wordle/course';
import {
  describeAverage,
  describeEveryday,
  describeEverydayCost,
  describeGap,
  describeLosses,
} from '../../wording/wordle/openers';
import { Select } from '../components/forms/Fields';
import { useTask } from '../components/hooks';
import { Menu, MenuItem } from '../components/page/Menu';
import { Await } from '../components/tasks/Await';
import type { OptionsProps } from '../game';
import type { Offer } from '../screens/courses/CourseChoice';
import { NotFound } from '../shell/NotFound';
import { href } from '../shell/router';
import { FixedCourses } from '../word-games/FixedCourses';
import { Opener } from './Opener';
import { OwnCourse, Variants } from './OwnCourse';

function describe(course: WordleCourse): Offer {
  const { deck, id, root, best, shorter, hard } = course;
  const spec = specOf(id);
  const average = `${describeAverage(root)}${hard ? ' in hard mode' : ''}`;
  const standing = [
    spec.everyday && describeEveryday(root),
    best &&
      best !== root &&
      (isStockEveryday(spec)
        ? `That costs ${describeEverydayCost(root, best)}.`
        : `Against ${best.word}, it takes ${describeGap(root, best)}.`),
    describeLosses(root),
    !isProvenTree(course) && 'Not proven the shortest.',
  ];
  const about = shorter
    ? 'Every guess, until one or two answers are left.'
    : `Open with ${root.word}, and learn the reply to each of its ${root.children.length} colourings.`;
  return {
    name: ownNameOf(deck, spec) ?? wordleCourseName(id),
    promise: shorter ? average : `${average}, with best play after it`,
    about: [about, ...standing].filter(Boolean).join(' '),
  };
}

/** Everyday words first, and one row for each of the user's own openers. */
function coursesOnOffer(deck: string, chosen: CourseSpec): string[] {
  const everyday = isStockEveryday(chosen) ? idOf(chosen) : EVERYDAY_COURSE;
  return [everyday, ...ownCourses(deck).map(idOf), ...Object.keys(COURSES)];
}

function ListsInUse({ deck, lists }: { deck: string; lists: UserList[] }): JSX.Element {
  const key = `lists:${deck}` as const;
  const chosen = lists.find(({ id }) => id === setting(key));
  return (
    <>
      {lists.length > 0 && (
        <div class="panel">
          <Select
            label="Word lists"
            value={chosen?.id ?? ''}
            options={['', ...lists.map(({ id }) => id)]}
            format={(id) => lists.find((list) => list.id === id)?.name ?? 'The app’s own'}
            help="Switching loses nothing. Every game is graded again by the lists that you choose."
            onChange={(id) => void changeSetting(key, id || null)}
          />
        </div>
      )}
      <Menu>
        {chosen && <MenuItem title={`Edit ${chosen.name}`} to={href('lists', chosen.id)} />}
        <MenuItem title="Add newer Wordle lists" to={href('lists', 'new', 'wordle')} />
        <MenuItem
          title="Your own opener"
          note="A course for any first word, with everyday words after it."
          to={href('courses', 'opener')}
        />
      </Menu>
    </>
  );
}

export function Options({ deck, path }: OptionsProps): JSX.Element {
  const lists = useTask(
    async () => (await loadUserLists()).filter(({ guesses }) => guesses),
    [path.length],
  );
  if (path[0] === 'opener')
    return path[1] ? <OwnCourse deck={deck} opener={path[1]} /> : <Opener deck={deck} />;
  if (path.length > 0) return <NotFound />;
  const chosen = specOf(requestFor(deck).course);
  const under = ({ id }: WordleCourse): JSX.Element => {
    const spec = specOf(id);
    return (
      <>
        {spec.opener && id === idOf(chosen) && <Variants deck={deck} id={id} />}
        {isOwn(spec) && (
          <a class="text-button" href={href('courses', 'opener', spec.opener!)}>
            <u>Name or remove {spec.opener}</u>
          </a>
        )}
      </>
    );
  };
  return (
    <Await task={lists}>
      {(own) => (
        <>
          <ListsInUse deck={deck} lists={own} />
          <FixedCourses
            key={requestFor(deck).lists}
            ids={coursesOnOffer(deck, chosen)}
            chosen={idOf(chosen)}
            load={courseWithId}
            describe={describe}
            under={under}
          />
        </>
      )}
    </Await>
  );
}
