import type { JSX } from 'preact';
import { randomId } from '../../../app/clock';
import { readiness } from '../../../app/deck/study';
import { openGames } from '../../../app/hangman/games';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { positionOf, resultOf } from '../../../games/hangman/play/game';
import {
  OPPONENTS,
  wordsFor,
  type HangmanGame,
  type OpponentId,
} from '../../../games/hangman/play/opponent';
import { clueFor } from '../../../games/hangman/rules/clue';
import { winsForSure } from '../../../games/hangman/strategies/strategy';
import { pick } from '../../../random';
import { plural } from '../../../text';
import { weakWords } from '../../../training/schedule/readiness';
import { hangmanText } from '../../../wording/hangman/course';
import { OPPONENT_NAMES } from '../../../wording/hangman/games';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { LastGame, ResumeGame } from '../../components/play/GameFrame';
import { PlayRoutes, type Screens } from '../../components/play/PlayRoutes';
import type { ScreenProps } from '../../game';
import { OnArrival } from '../../shell/OnArrival';
import { href, replace } from '../../shell/router';
import { YourPick } from '../friends/YourPick';
import { PickItem } from '../panels';
import { Pattern } from '../parts/Board';
import { FinalScreen, Graduation } from './Final';
import { GameScreen } from './GameScreen';
import { Reversed } from './Reversed';
import { Review } from './Review';

function Opponents({
  course,
  slot,
  onStart,
}: {
  course: HangmanCourse;
  slot: GameSlot<HangmanGame>;
  onStart: (opponent: OpponentId) => void;
}): JSX.Element {
  const game = slot.game.value;
  const weak = weakWords(readiness.value!).length;
  const hasMeanings = course.list.words.some((word) => clueFor(course.list, word));
  const notes = {
    honest: 'Picks a word and keeps to it.',
    clue: 'Shows the meaning, and picks your weaker words first.',
    cheater: 'Changes the word to cost you the most mistakes.',
    rehearsal:
      weak > 0
        ? `Picks from your ${plural(weak, 'word')} to learn or refresh.`
        : 'No word is weak, so any may come up.',
  };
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
      <h2>You guess</h2>
      <Menu>
        {(['honest', 'clue', 'cheater', 'rehearsal'] as const)
          .filter((opponent) => opponent !== 'clue' || hasMeanings)
          .map((opponent) => (
            <MenuItem
              title={OPPONENT_NAMES[opponent]}
              note={notes[opponent]}
              to={() => onStart(opponent)}
            />
          ))}
        {winsForSure(course.strategy) && (
          <MenuItem
            title="The final"
            note="Ten games against the cheater. If you leave, it waits."
            to={href('play', 'final')}
          />
        )}
      </Menu>
      <h2>With a friend</h2>
      <Menu>
        <MenuItem
          title="Challenge a friend"
          note="Pick a word, and send a link or hand the phone over."
          to={href('new-challenge')}
        />
        <PickItem />
      </Menu>
      <h2>The app guesses</h2>
      <Menu>
        <MenuItem
          title="Roles reversed"
          note="Think of a word, and mark where each letter falls."
          to={href('play', 'reversed')}
        />
      </Menu>
      {slot.finished().length > 0 && <LastGame />}
    </Page>
  );
}

export function Play({ course, path: [view, id] }: ScreenProps<HangmanCourse>): JSX.Element {
  const screens: Screens<HangmanGame> = (slot, beginGame) => {
    const game = slot.game.value;
    const begin = (start: Omit<HangmanGame, 'id' | 'lives'>): void =>
      beginGame({ ...start, id: randomId(), lives: course.lives });
    const onStart = (opponent: OpponentId): void => {
      const words = wordsFor(OPPONENTS[opponent], course, weakWords(readiness.value!));
      begin({ opponent, word: pick(words, Math.random), guesses: [] });
    };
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
      menu: () => <Opponents course={course} slot={slot} onStart={onStart} />,
      rehearsal: () => <OnArrival run={() => onStart('rehearsal')} />,
      game: () =>
        game && (
          <GameScreen
            key={game.id}
            course={course}
            slot={slot}
            game={game}
            onAgain={() => onStart(game.opponent)}
          />
        ),
      review: () =>
        reviewed && (
          <Review
            course={course}
            game={reviewed}
            original={finished.find((other) => other.id === reviewed.replays)}
            onRetry={retry}
            onAgain={() => onStart(reviewed.opponent)}
          />
        ),
      final: () => <FinalScreen course={course} />,
      'final-review': () => <FinalScreen course={course} review={finalReview} />,
      graduation: () => <Graduation course={course} />,
      pick: () => <YourPick course={course} />,
      reversed: () => <Reversed course={course} />,
    };
  };
  return (
    <PlayRoutes course={course} view={view} open={() => openGames(course)} screens={screens} />
  );
}
