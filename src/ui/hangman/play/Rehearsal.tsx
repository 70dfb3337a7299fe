import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { enterRehearsal, openSeries } from '../../../app/hangman/series';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { resultOf } from '../../../games/hangman/play/game';
import { isOnCourse } from '../../../games/hangman/play/review';
import { countWins, REHEARSAL_GAMES, type Series } from '../../../games/hangman/play/series';
import { WORDS_ONLY } from '../../../games/hangman/strategies/strategy';
import { describeKeeping } from '../../../wording/hangman/games';
import { spelledAs } from '../../../words/spelling/accents';
import { useTask } from '../../components/hooks';
import { Celebration } from '../../components/drawings/Celebration';
import { Menu, MenuItem } from '../../components/page/Menu';
import { GameFrame } from '../../components/play/GameFrame';
import { Continue } from '../../components/stage/Feedback';
import { Stage } from '../../components/stage/Stage';
import { Await } from '../../components/tasks/Await';
import { OnArrival } from '../../shell/OnArrival';
import { href, replace } from '../../shell/router';
import { Scoreboard, SeriesGame, SeriesResult } from '../parts/SeriesGame';

interface Props {
  course: HangmanCourse;
  slot: GameSlot<Series>;
}

function Result({ course, slot, series }: Props & { series: Series }): JSX.Element {
  const wins = countWins(series);
  const lost = series.games.filter((game) => resultOf(game) === 'lost');
  const hasCourse = course.id !== WORDS_ONLY;
  const astray = series.games.filter((game) => lost.includes(game) || !isOnCourse(course, game));
  const finish = (): void => {
    slot.begin(null);
    replace(href());
  };
  const prompt = (
    <Celebration
      grand={lost.length === 0}
      plain={lost.length > 1}
      title={`You won ${wins} of ${REHEARSAL_GAMES}`}
    >
      <Scoreboard series={series} />
      {hasCourse && <p>{describeKeeping(course, series.games)}</p>}
    </Celebration>
  );
  return (
    <Stage compact prompt={prompt}>
      {astray.length > 0 && (
        <div class="scrolling">
          <Menu>
            {astray.map(({ id, word }) => (
              <MenuItem
                title={`Review ${spelledAs(course.list, word)}`}
                to={href('play', 'games', id)}
              />
            ))}
          </Menu>
        </div>
      )}
      <Continue onClick={finish} describedBy="summary" />
    </Stage>
  );
}

function Sitting({ course, slot }: Props): JSX.Element | null {
  // Only on arriving: leaving the result also empties the slot.
  useLayoutEffect(() => enterRehearsal(course, slot), []);
  const series = slot.game.value;
  const hasBegun = useRef(false);
  // Another tab has ended it, or a Reset or a merge has.
  if (!series) return hasBegun.current ? <OnArrival run={() => replace(href())} /> : null;
  hasBegun.current = true;
  const game = series.games[series.at];
  if (!game) return <Result course={course} slot={slot} series={series} />;
  const ending = (): JSX.Element => (
    <SeriesResult
      course={course}
      game={game}
      onContinue={() => slot.move({ ...series, at: series.at + 1 })}
    />
  );
  return (
    <SeriesGame
      course={course}
      slot={slot}
      game={game}
      ending={ending}
      note={<Scoreboard series={series} />}
    />
  );
}

export function Rehearsal({ course }: { course: HangmanCourse }): JSX.Element {
  const task = useTask(() => openSeries(course, 'rehearsal'), [course]);
  return (
    <GameFrame title="The rehearsal: five games" exit={href()}>
      <Await task={task}>{(slot) => <Sitting course={course} slot={slot} />}</Await>
    </GameFrame>
  );
}
