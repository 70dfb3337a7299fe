import type { JSX } from 'preact';
import { randomId } from '../../app/clock';
import { openSlot } from '../../app/store/game-slot';
import type { GameSlot } from '../../app/store/game-slot';
import {
  BOARDS,
  dealAnswers,
  MAX_GUESSES,
  openBoards,
  resultOf,
} from '../../games/kilordle/boards';
import type { Board, KilordleGame } from '../../games/kilordle/boards';
import type { KilordleCourse } from '../../games/kilordle/course';
import { faultOfWords } from '../../games/wordle/lists';
import { formatNumber, plural } from '../../text';
import { useTask } from '../components/hooks';
import { Menu, MenuItem } from '../components/page/Menu';
import { Page } from '../components/page/Page';
import { BackToPlay, LastGame, ResumeGame } from '../components/play/GameFrame';
import { useNewGame } from '../components/play/NewGame';
import { Await } from '../components/tasks/TaskStatus';
import type { ScreenProps } from '../game';
import { OnArrival } from '../shell/OnArrival';
import { GameScreen } from './GameScreen';
import { Review } from './Review';

function boardsLeft({ lists }: KilordleCourse, { seed, guesses }: KilordleGame): Board[] {
  return openBoards(dealAnswers(lists.answers, seed), guesses);
}

interface MenuProps {
  course: KilordleCourse;
  slot: GameSlot<KilordleGame>;
  onStart: () => void;
}

function PlayMenu({ course, slot, onStart }: MenuProps): JSX.Element {
  const game = slot.game.value;
  const [last] = slot.finished();
  return (
    <Page title="Play" subtitle="Kilordle">
      {game && game !== last && (
        <ResumeGame>with {plural(boardsLeft(course, game).length, 'board')} left</ResumeGame>
      )}
      <Menu>
        <MenuItem
          title="New game"
          note={`${formatNumber(BOARDS)} boards and ${formatNumber(MAX_GUESSES)} guesses.`}
          to={onStart}
        />
      </Menu>
      <p class="muted">
        Each guess goes to every board. A board is solved once each of its five letters has been
        guessed in its place, in any words.
      </p>
      {last && <LastGame />}
    </Page>
  );
}

function Playing({
  course,
  path: [view],
  slot,
}: ScreenProps<KilordleCourse> & { slot: GameSlot<KilordleGame> }): JSX.Element {
  const game = slot.game.value;
  const [begin, question] = useNewGame(slot);
  const start = (): void =>
    begin({ id: randomId(), seed: Math.floor(Math.random() * 2 ** 31), guesses: [] });
  const screen = (): JSX.Element => {
    if (view === undefined) return <PlayMenu course={course} slot={slot} onStart={start} />;
    if (view === 'rehearsal') return <OnArrival run={start} />;
    if (view === 'game' && game)
      return <GameScreen key={game.id} course={course} slot={slot} game={game} onAgain={start} />;
    const [last] = slot.finished();
    if (view !== 'review' || !last) return <BackToPlay />;
    const dealt = dealAnswers(course.lists.answers, last.seed);
    return <Review course={course} dealt={dealt} guesses={last.guesses} />;
  };
  return (
    <>
      {screen()}
      {question}
    </>
  );
}

export function Play({ course, path }: ScreenProps<KilordleCourse>): JSX.Element {
  const task = useTask(
    () =>
      openSlot<KilordleGame>(course, 'game', {
        isPlayable: ({ seed, guesses }) =>
          Number.isInteger(seed) && !faultOfWords(course.lists, guesses),
        isOver: (game) => resultOf(boardsLeft(course, game), game.guesses) !== null,
        hasBegun: ({ guesses }) => guesses.length > 0,
      }),
    [course],
  );
  return <Await task={task}>{(slot) => <Playing course={course} path={path} slot={slot} />}</Await>;
}
