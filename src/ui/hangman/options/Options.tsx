import type { JSX } from 'preact';
import { chooseCourse, requestFor } from '../../../app/deck/choice';
import { courseTask } from '../../../app/deck/open-course';
import { chosenCourse, coursesOf, loadCourse } from '../../../app/hangman/course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { isStandard } from '../../../games/hangman/rules/house-rules';
import {
  MAX_TAUGHT,
  sureWinExists,
  WORDS_ONLY,
  type CourseId,
  type Strategy,
} from '../../../games/hangman/strategies/strategy';
import { plural } from '../../../text';
import { COURSE_NAMES } from '../../../wording/hangman/course-names';
import { describeGame, describePromise } from '../../../wording/hangman/promises';
import { describeNoTree, warningAbout } from '../../../wording/hangman/warnings';
import { Choice } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Await } from '../../components/tasks/Await';
import { isSlow } from '../../components/tasks/TaskStatus';
import type { OptionsProps } from '../../game';
import { CourseChoice, CourseChoices } from '../../screens/courses/CourseChoice';
import { href } from '../../shell/router';
import { HouseRules } from './HouseRules';

/** The courses that most people want. */
const LEADING = 4;

const FOR_WHOM: Record<CourseId, string> = {
  classic: 'For most people',
  'no-words': 'For someone who speaks no toki pona',
  'one-order': 'For someone who knows the words, and is in a hurry',
  optimal: 'For someone who wants the fewest mistakes',
  essentials: 'For someone who knows the words well',
};

function about(strategy: Strategy, taught: number): string {
  const { id, exact, order } = strategy;
  if (id === 'classic') return 'A short chain of letters for each length.';
  if (id === 'no-words') return 'Chains of letters and two rows, with no word to learn.';
  if (order) {
    return order.length > 0
      ? `For every word: ${order.join(', ')}.`
      : 'No letters to memorize at all.';
  }
  const aim = sureWinExists(strategy)
    ? ''
    : ' Where a length can be lost, it aims at the fewest mistakes.';
  if (taught === MAX_TAUGHT) {
    const of = id === 'optimal' ? 'best play' : 'a strategy made to be small';
    return `The ${MAX_TAUGHT} positions of ${of} that the most words pass through.${aim}`;
  }
  if (id === 'optimal')
    return aim ? `The lowest worst case at every position.${aim}` : 'A best letter every time.';
  return `The fewest positions to memorize${exact ? '' : ' that were found'}. After them, your knowledge of the words does the rest.${aim}`;
}

function HangmanChoice({
  course,
  chosen,
}: {
  course: HangmanCourse;
  chosen: boolean;
}): JSX.Element {
  const { strategy, standsInFor } = course;
  if (standsInFor) {
    return (
      <div class="panel">
        <b>{COURSE_NAMES[standsInFor.id]}</b>
        <span class="muted">{describeNoTree(standsInFor, course.lives)}</span>
      </div>
    );
  }
  if (course.id === WORDS_ONLY)
    return (
      <CourseChoice
        course={course}
        chosen={chosen}
        name={COURSE_NAMES[WORDS_ONLY]}
        promise="No strategy"
        about="Learn each word from its meaning."
      />
    );
  const taught = strategy.steps.filter((step) => step.taught).length;
  return (
    <CourseChoice
      course={course}
      chosen={chosen}
      name={COURSE_NAMES[strategy.id]}
      promise={
        strategy.id === 'classic' && warningAbout(strategy)
          ? 'No longer holds under your house rules'
          : describePromise(strategy)
      }
      about={about(strategy, taught)}
      forWhom={FOR_WHOM[course.id as CourseId]}
    />
  );
}

function Courses({ deck }: { deck: string }): JSX.Element {
  const request = requestFor(deck);
  const { rules } = request;
  const task = useTask(
    async (job) => {
      const courses: HangmanCourse[] = [];
      for (const course of coursesOf(deck))
        courses.push(await loadCourse({ ...request, course }, job));
      const wordsOnly = await loadCourse({ ...request, course: WORDS_ONLY }, job);
      return wordsOnly.id === WORDS_ONLY ? [wordsOnly, ...courses] : courses;
    },
    [JSON.stringify({ ...request, course: null })],
  );
  // The open course waits for the same solver, which stops only when both let go of it.
  const solving = { ...task, cancel: () => (task.cancel(), courseTask.value?.cancel()) };
  const changes = [
    plural(rules.lives, 'life', 'lives'),
    rules.added.length > 0 && `${plural(rules.added.length, 'word')} added`,
    rules.removed.length > 0 && `${rules.removed.length} removed`,
    isStandard(rules) && 'the standard words',
  ];
  return (
    <>
      <Await
        task={solving}
        below={
          <Menu>
            <MenuItem
              title="House rules"
              note={changes.filter(Boolean).join(', ')}
              to={href('courses', 'rules')}
            />
          </Menu>
        }
      >
        {(courses) => {
          const solved = courses.filter(({ id }) => id !== WORDS_ONLY);
          const inUse =
            request.course === courses[0]!.id
              ? request.course
              : solved[coursesOf(deck).indexOf(chosenCourse(request))]!.id;
          const choices = courses.map((course) => (
            <HangmanChoice course={course} chosen={course.id === inUse} />
          ));
          return (
            <>
              {!sureWinExists(solved[0]!.strategy) && (
                <p class="panel caution">
                  {describeGame(courses.find(({ id }) => id === 'essentials')!.strategy)}
                </p>
              )}
              <CourseChoices>
                {choices.slice(0, LEADING)}
                {courses.length > LEADING && (
                  <details open={courses.slice(LEADING).some(({ id }) => id === inUse)}>
                    <summary>More courses</summary>
                    <div class="column">{choices.slice(LEADING)}</div>
                  </details>
                )}
              </CourseChoices>
            </>
          );
        }}
      </Await>
      {isSlow(task) && (
        <CourseChoices>
          {coursesOf(deck).map((id) => (
            <Choice
              group="course"
              title={COURSE_NAMES[id]}
              checked={request.course !== WORDS_ONLY && id === chosenCourse(request)}
              onChoose={() => void chooseCourse(deck, id)}
            />
          ))}
        </CourseChoices>
      )}
    </>
  );
}

export function Options({ deck, path }: OptionsProps): JSX.Element {
  return path.length > 0 ? <HouseRules deck={deck} /> : <Courses deck={deck} />;
}
