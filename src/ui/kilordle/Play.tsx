import type { JSX } from 'preact';
import { randomId } from '../../app/clock';
import { openSlot, type GameSlot } from '../../app/store/game-slot';
import {
  BOARDS,
  dealAnswers,
  MAX_GUESSES,
  openBoards,
  resultOf,
  type Board,
  type KilordleGame,
} from '../../games/kilordle/boards';
import type { KilordleCourse } from '../../games/kilordle/course';
import { faultOfWords } from '../../games/wordle/lists';
import { formatNumber, plural } from '../../text';
import { Menu, MenuItem } from '../components/page/Menu';
import { Page } from '../components/page/Page';
import { ResumeGame } from '../components/play/GameFrame';
import { PlayRoutes, type Screens } from '../components/play/PlayRoutes';
import type { ScreenProps } from '../game';
import { OnArrival } from '../shell/OnArrival';
import { href } from '../shell/router';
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
  const last = slot.lastFinished();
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
      {last && (
        <a class="button" href={href('play', 'review')}>
          Review the last game
        </a>
      )}
    </Page>
  );
}

export function Play({ course, path: [view] }: ScreenProps<KilordleCourse>): JSX.Element {
  const open = (): Promise<GameSlot<KilordleGame>> =>
    openSlot<KilordleGame>(course, 'game', {
      isPlayable: ({ seed, guesses }) =>
        Number.isInteger(seed) && !faultOfWords(course.lists, guesses),
      isOver: (game) => resultOf(boardsLeft(course, game), game.guesses) !== null,
      hasBegun: ({ guesses }) => guesses.length > 0,
    });
  const screens: Screens<KilordleGame> = (slot, begin) => {
    const [game, last] = [slot.game.value, slot.lastFinished()];
    const start = (): void =>
      begin({ id: randomId(), seed: Math.floor(Math.random() * 2 ** 31), guesses: [] });
    return {
      menu: () => <PlayMenu course={course} slot={slot} onStart={start} />,
      rehearsal: () => <OnArrival run={start} />,
      game: () =>
        game && (
          <GameScreen key={game.id} course={course} slot={slot} game={game} onAgain={start} />
        ),
      review: () => last && <Review course={course} game={last} />,
    };
  };
  return <PlayRoutes course={course} view={view} open={open} screens={screens} />;
}
