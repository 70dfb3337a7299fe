import type { JSX } from 'preact';
import { randomId } from '../../../app/clock';
import { studyOf } from '../../../app/deck/study';
import { openGames } from '../../../app/hangman/games';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { positionOf, resultOf } from '../../../games/hangman/play/game';
import {
  dealGame,
  opponentOf,
  OPPONENTS,
  type HangmanGame,
  type Opponent,
} from '../../../games/hangman/play/opponent';
import { plural } from '../../../text';
import { weakWords } from '../../../training/schedule/left';
import { hangmanText } from '../../../wording/hangman/course';
import { Drafted } from '../../components/forms/Drafted';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { LastGame, ResumeGame } from '../../components/play/GameFrame';
import { PlayRoutes, type Screens } from '../../components/play/PlayRoutes';
import type { ScreenProps } from '../../game';
import { OnArrival } from '../../shell/OnArrival';
import { href, replace } from '../../shell/router';
import { Friends } from '../friends/Friends';
import { YourPick } from '../friends/YourPick';
import { FinalItem } from '../panels';
import { Pattern } from '../parts/Board';
import { FinalScreen, Graduation } from './Final';
import { GameScreen } from './GameScreen';
import { NewGamePanel } from './NewGamePanel';
import { Reversed } from './Reversed';
import { Review } from './Review';

interface MenuProps {
  course: HangmanCourse;
  slot: GameSlot<HangmanGame>;
  onStart: (opponent: Opponent) => void;
}

function PlayMenu({ course, slot, onStart }: MenuProps): JSX.Element {
  const game = slot.game.value;
  return (
    <Page
      title="Play"
      subtitle={`${hangmanText(course).deckName} · ${plural(course.lives, 'life', 'lives')}`}
    >
      {game && resultOf(game) === null && (
        <ResumeGame>
          <Pattern position={positionOf(game)} />
        </ResumeGame>
      )}
      <Drafted<Opponent> name={`opponent:${course.deck}`}>
        {(draft) => (
          <>
            <NewGamePanel course={course} draft={draft} onStart={onStart} />
            <Menu>
              <MenuItem
                title="With a friend"
                note="Send a word, or think of one."
                to={href('play', 'friends')}
              />
              <FinalItem course={course} />
            </Menu>
          </>
        )}
      </Drafted>
      {slot.finished().length > 0 && <LastGame />}
    </Page>
  );
}

export function Play({ course, path: [view, id] }: ScreenProps<HangmanCourse>): JSX.Element {
  const screens: Screens<HangmanGame> = (slot, beginGame) => {
    const game = slot.game.value;
    const begin = (start: Omit<HangmanGame, 'id' | 'lives'>): void =>
      beginGame({ ...start, id: randomId(), lives: course.lives });
    const onStart = (opponent: Opponent): void =>
      begin(dealGame(opponent, course, weakWords(studyOf(course)), Math.random));
    const replay = ({ id: replays, word, guesses }: HangmanGame, turn: number): void =>
      begin({ opponent: 'cheater', word, guesses: guesses.slice(0, turn), given: turn, replays });
    const finished = slot.finished();
    const reviewed = finished.find((other) => other.id === (id ?? other.id));
    const retry = (turn: number): void => {
      // Back must lead to this review, even once the replay has one of its own.
      replace(href('play', 'review', reviewed!.id));
      replay(reviewed!, turn);
    };
    const finalReview = (lost: HangmanGame, onAgain: () => void): JSX.Element => (
      <Review
        course={course}
        game={lost}
        back={href('play', 'final')}
        onRetry={(turn) => replay(lost, turn)}
        onAgain={onAgain}
      />
    );
    return {
      menu: () => <PlayMenu course={course} slot={slot} onStart={onStart} />,
      rehearsal: () => <OnArrival run={() => onStart(OPPONENTS.rehearsal)} />,
      game: () =>
        game && (
          <GameScreen
            key={game.id}
            course={course}
            slot={slot}
            game={game}
            onAgain={() => onStart(opponentOf(game))}
          />
        ),
      review: () =>
        reviewed && (
          <Review
            course={course}
            game={reviewed}
            original={finished.find((other) => other.id === reviewed.replays)}
            onRetry={retry}
            onAgain={() => onStart(opponentOf(reviewed))}
          />
        ),
      final: () => <FinalScreen course={course} />,
      'final-review': () => <FinalScreen course={course} review={finalReview} />,
      graduation: () => <Graduation course={course} />,
      friends: () => <Friends />,
      pick: () => <YourPick course={course} />,
      reversed: () => <Reversed course={course} />,
    };
  };
  return (
    <PlayRoutes course={course} view={view} open={() => openGames(course)} screens={screens} />
  );
}
