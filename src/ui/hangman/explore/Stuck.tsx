import type { JSX } from 'preact';
import { resortFiguresOf } from '../../../app/hangman/solve';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { RESORT_LESSON } from '../../../games/hangman/course/last-resort-cards';
import { plural } from '../../../text';
import { COURSE_NAMES } from '../../../wording/hangman/course-names';
import { nameResortTime } from '../../../wording/hangman/shape';
import { percent } from '../../../wording/phrasing';
import { useTask } from '../../components/hooks';
import { Facts } from '../../components/page/Facts';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';
import { ResortSummary } from '../cards/LastResort';

/** What the last resort is worth, worked out for this course and these rules. */
export function ForgottenWord({ course }: { course: HangmanCourse }): JSX.Element {
  const task = useTask((job) => resortFiguresOf(course, job), [course]);
  return (
    <section class="panel">
      <h2>A forgotten word</h2>
      <p>
        The games that {COURSE_NAMES[course.strategy.id]} wins with{' '}
        {plural(course.lives, 'life', 'lives')}, if you remember every word but the secret one:
      </p>
      <Await task={task}>
        {({ commonest, skipping, rows }) => (
          <Facts
            rows={[
              ['Commonest letters first', percent(commonest)],
              ['The same, skipping what cannot stand', percent(skipping)],
              ['Your two rows', percent(rows)],
            ]}
          />
        )}
      </Await>
      <p class="muted">
        The chances are exact. The rows come from a search, and are not proven best.
      </p>
    </section>
  );
}

export function Stuck({ course }: { course: HangmanCourse }): JSX.Element {
  return (
    <Page title={nameResortTime(course)} back={href('explore')}>
      <section class="panel">
        <ResortSummary course={course} />
      </section>
      <a class="button primary" href={href('lesson', RESORT_LESSON.id)}>
        Play the lesson
      </a>
      {course.teachesWords && <ForgottenWord course={course} />}
    </Page>
  );
}
