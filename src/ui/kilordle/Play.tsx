import type { JSX } from 'preact';
import { randomId } from '../../app/clock';
import { openSlot } from '../../app/play';
import type { GameSlot } from '../../app/play';
import {
  BOARDS,
  dealAnswers,
  MAX_GUESSES,
  openBoards,
  resultOf,
} from '../../games/kilordle/boards';
import type { Game } from '../../games/kilordle/boards';
import type { KilordleCourse } from '../../games/kilordle/course';
import { faultOfWords } from '../../games/wordle/lists';
import { formatNumber, plural } from '../../text';
import { BackToPlay, LastGame, openGame, ResumeGame } from '../components/GameFrame';
import { Menu, MenuItem } from '../components/Menu';
import { OnArrival } from '../components/NotFound';
import { Page } from '../components/Page';
import { Await } from '../components/TaskStatus';
import type { ScreenProps } from '../game';
import { useTask } from '../hooks';
import { GameScreen } from './GameScreen';
import { Review } from './Review';

function Playing({
  course,
  path: [view],
  slot,
}: ScreenProps<KilordleCourse> & { slot: GameSlot<Game> }): JSX.Element {
  const game = slot.game.value;
  const start = (): void => {
    slot.begin({ id: randomId(), seed: Math.floor(Math.random() * 2 ** 31), guesses: [] });
    openGame();
  };
  if (view === 'rehearsal') return <OnArrival run={start} />;
  if (view === 'game' && game)
    return <GameScreen key={game.id} course={course} slot={slot} game={game} onAgain={start} />;

  const dealt = game ? dealAnswers(course.lists.answers, game.seed) : [];
  const open = openBoards(dealt, game?.guesses ?? []);
  const over = game !== null && resultOf(open, game.guesses) !== null;
  if (view === 'review' && over)
    return <Review course={course} dealt={dealt} guesses={game.guesses} />;
  if (view) return <BackToPlay />;
  return (
    <Page title="Play" subtitle="Kilordle">
      {game && !over && <ResumeGame>with {plural(open.length, 'board')} left</ResumeGame>}
      <Menu>
        <MenuItem
          title="New game"
          note={`${formatNumber(BOARDS)} boards and ${formatNumber(MAX_GUESSES)} guesses.`}
          to={start}
        />
      </Menu>
      <p class="muted">
        Each guess goes to every board. A board is solved once each of its five letters has been
        guessed in its place, in any words.
      </p>
      {over && <LastGame />}
    </Page>
  );
}

export function Play({ course, path }: ScreenProps<KilordleCourse>): JSX.Element {
  const isPlayable = ({ seed, guesses }: Game): boolean =>
    Number.isInteger(seed) && !faultOfWords(course.lists, guesses);
  const task = useTask(() => openSlot(course, 'game', isPlayable), [course]);
  return <Await task={task}>{(slot) => <Playing course={course} path={path} slot={slot} />}</Await>;
}
