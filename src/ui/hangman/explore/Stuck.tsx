import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { RESORT_LESSON } from '../../../games/hangman/course/last-resort-cards';
import type { Shape } from '../../../games/hangman/rules/shape';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import { StuckGames, taughtPart } from '../../../games/hangman/strategies/stuck-games';
import { letterOrder } from '../../../games/hangman/studies/compare';
import { plural } from '../../../text';
import { COURSE_NAMES } from '../../../wording/hangman/course-names';
import { nameResortTime } from '../../../wording/hangman/shape';
import { percent } from '../../../wording/phrasing';
import { Facts } from '../../components/page/Facts';
import { Page } from '../../components/page/Page';
import { href } from '../../shell/router';
import { ResortSummary } from '../cards/LastResort';

/** What the last resort is worth, worked out for this course and these rules. */
export function ResortFigures({ course }: { course: HangmanCourse }): JSX.Element {
  const rows = useMemo(() => {
    const {
      list: { words },
      strategy,
    } = course;
    const { shape, order } = lastResortOf(course)!;
    const commonest = letterOrder(words)
      .map(([letter]) => letter)
      .join('');
    const chance = (letters: string, skipping?: Shape): string =>
      percent(new StuckGames(words, taughtPart(strategy), skipping).winChance(letters));
    return [
      ['Commonest letters first', chance(commonest)],
      ['The same, skipping what cannot stand', chance(commonest, shape)],
      ['Your two rows', chance(order, shape)],
    ] as const;
  }, [course]);
  return (
    <section class="panel">
      <h2>A forgotten word</h2>
      <p>
        The games that {COURSE_NAMES[course.strategy.id]} wins with{' '}
        {plural(course.lives, 'life', 'lives')}, if you remember every word but the secret one:
      </p>
      <Facts rows={rows} />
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
      {course.teachesWords && <ResortFigures course={course} />}
    </Page>
  );
}
