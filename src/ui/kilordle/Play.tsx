import type { JSX } from 'preact';
import { randomId } from '../../app/clock';
import { type GameSlot, openSlot } from '../../app/store/game-slot';
import {
  type Board,
  BOARDS,
  dealAnswers,
  type KilordleGame,
  MAX_GUESSES,
  openBoards,
  resultOf,
  seedOf,
} from '../../games/kilordle/boards';
import type { KilordleCourse } from '../../games/kilordle/course';
import { flawOfWords } from '../../games/wordle/lists';
import { formatNumber, plural } from '../../text';
import { Menu, MenuItem } from '../components/page/Menu';
import { Page } from '../components/page/Page';
import { ResumeGame } from '../components/play/GameFrame';
import { type DescribeGame, LatestGames } from '../components/play/PastGames';
import { type Playing, PlayRoutes, type PlayScreens } from '../components/play/PlayRoutes';
import type { ScreenProps } from '../game';
import { GameScreen } from './GameScreen';
import { Review } from './Review';

function boardsLeft({ lists }: KilordleCourse, { seed, guesses }: KilordleGame): Board[] {
  return openBoards(dealAnswers(lists.answers, seed), guesses);
}

const describe: DescribeGame = ({ outcome, guesses }) => ({
  result: `${outcome === 'won' ? 'won in' : 'lost after'} ${plural(guesses.length, 'guess', 'guesses')}`,
  where: 'Played here',
});

function deal(): KilordleGame {
  return { id: randomId(), seed: Math.floor(Math.random() * 2 ** 31), guesses: [] };
}

interface MenuProps {
  course: KilordleCourse;
  slot: GameSlot<KilordleGame>;
  onStart: () => void;
}

function PlayMenu({ course, slot, onStart }: MenuProps): JSX.Element {
  const game = slot.game.value;
  return (
    <Page title="Play" subtitle="Kilordle">
      {game && game !== slot.lastFinished() && (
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
      <LatestGames course={course} describe={describe} />
    </Page>
  );
}

export function Play({ course, path }: ScreenProps<KilordleCourse>): JSX.Element {
  const open = (): Promise<GameSlot<KilordleGame>> =>
    openSlot<KilordleGame>(course, 'game', {
      isPlayable: ({ seed, guesses }) =>
        Number.isInteger(seed) && !flawOfWords(course.lists, guesses),
      isOver: (game) => resultOf(boardsLeft(course, game), game.guesses) !== null,
      hasBegun: ({ guesses }) => guesses.length > 0,
      // Every game is the same test, so any will do.
      isRehearsal: () => true,
    });
  const screens = ({ slot, begin }: Playing<KilordleGame>): PlayScreens<KilordleGame> => ({
    dealRehearsal: deal,
    describe,
    menu: () => <PlayMenu course={course} slot={slot} onStart={() => begin(deal())} />,
    game: (game) => (
      <GameScreen
        key={game.id}
        course={course}
        slot={slot}
        game={game}
        onAgain={() => begin(deal())}
      />
    ),
    review: (entry) => (
      <Review course={course} entry={entry} seed={seedOf(entry, slot.lastFinished())} />
    ),
  });
  return <PlayRoutes course={course} path={path} open={open} screens={screens} />;
}
