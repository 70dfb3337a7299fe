import type { JSX } from 'preact';
import { today } from '../../../app/clock';
import { setMatchDay } from '../../../app/deck/choice';
import { studyOf } from '../../../app/deck/study';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { parseDay } from '../../../training/days';
import { Page } from '../../components/page/Page';
import { GameRows, useGames, type DescribeGame } from '../../components/play/PastGames';
import { Await } from '../../components/tasks/Await';
import { href, replace } from '../../shell/router';

export function AfterMatch({
  course,
  describe,
}: {
  course: HangmanCourse;
  describe: DescribeGame;
}): JSX.Element {
  const { matchDay = today.value } = studyOf(course);
  const leaveFor = (route: string): void => {
    void setMatchDay(course.deck, null);
    replace(route);
  };
  return (
    <Page title="How did it go?" back={href()} subtitle="Each game that you add gets its review.">
      <Await task={useGames(course)}>
        {(all) => {
          const games = all.filter(
            ({ card, day }) => card === 'game:paper' && parseDay(day) >= matchDay,
          );
          return (
            <>
              {games.length > 0 && <GameRows games={games} describe={describe} />}
              <a class="button primary" href={href('play', 'paper', 'after')}>
                {games.length > 0 ? 'Add another game' : 'Add a game from paper'}
              </a>
              <button class="button" onClick={() => leaveFor(href('match'))}>
                Set the next match
              </button>
              <button class="text-button" onClick={() => leaveFor(href())}>
                <u>Dismiss</u>
              </button>
            </>
          );
        }}
      </Await>
    </Page>
  );
}
