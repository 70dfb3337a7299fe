import type { JSX } from 'preact';
import { randomId } from '../../../app/clock';
import { readiness } from '../../../app/deck/study';
import { openSlot, type GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import {
  positionsOf,
  resultOf,
  wordsFor,
  type HangmanGame,
  type Opponent,
} from '../../../games/hangman/play/opponent';
import { clueFor } from '../../../games/hangman/rules/clue';
import { winsForSure } from '../../../games/hangman/strategies/strategy';
import { pick } from '../../../random';
import { plural } from '../../../text';
import { weakWords } from '../../../training/schedule/readiness';
import { hangmanText } from '../../../wording/hangman/course';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { BackToPlay, LastGame, ResumeGame } from '../../components/play/GameFrame';
import { useNewGame } from '../../components/play/NewGame';
import { Await } from '../../components/tasks/TaskStatus';
import type { ScreenProps } from '../../game';
import { OnArrival } from '../../shell/OnArrival';
import { href, replace } from '../../shell/router';
import { PICK_LINK } from '../friends/links';
import { YourPick } from '../friends/YourPick';
import { Pattern } from '../parts/Board';
import { FinalScreen, Graduation } from './Final';
import { GameScreen, OPPONENT_NAMES } from './GameScreen';
import { Reversed } from './Reversed';
import { Review } from './Review';

function Opponents({
  course,
  slot,
  onStart,
}: {
  course: HangmanCourse;
  slot: GameSlot<HangmanGame>;
  onStart: (opponent: Opponent) => void;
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
          <Pattern position={positionsOf(game).at(-1)!} />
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
        <MenuItem {...PICK_LINK} />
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

function Guessing({
  course,
  path,
  slot,
}: ScreenProps<HangmanCourse> & { slot: GameSlot<HangmanGame> }): JSX.Element {
  const game = slot.game.value;
  const [beginGame, question] = useNewGame(slot);
  const begin = (start: Omit<HangmanGame, 'id' | 'lives'>): void =>
    beginGame({ ...start, id: randomId(), lives: course.lives });
  const onStart = (opponent: Opponent): void =>
    begin({
      opponent,
      word: pick(wordsFor(opponent, course, weakWords(readiness.value!)), Math.random),
      guesses: [],
    });

  const replay = ({ id: replays, word, guesses }: HangmanGame, turn: number): void =>
    begin({ opponent: 'cheater', word, guesses: guesses.slice(0, turn), replays });

  const [view, id] = path;
  const finished = slot.finished();
  const reviewed = finished.find((other) => other.id === (id ?? other.id));
  const screen = (): JSX.Element => {
    if (view === undefined) return <Opponents course={course} slot={slot} onStart={onStart} />;
    if (view === 'rehearsal') return <OnArrival run={() => onStart('rehearsal')} />;
    if (view === 'game' && game) {
      const again = (): void => onStart(game.opponent);
      return <GameScreen key={game.id} course={course} slot={slot} game={game} onAgain={again} />;
    }
    if (view === 'final') return <FinalScreen course={course} />;
    if (view === 'pick') return <YourPick course={course} />;
    if (view === 'graduation') return <Graduation course={course} />;
    if (view === 'final-review') {
      const review = (lost: HangmanGame, onAgain: () => void): JSX.Element => (
        <Review
          course={course}
          game={lost}
          back={href('play', 'final')}
          onRetry={(turn) => replay(lost, turn)}
          onAgain={onAgain}
        />
      );
      return <FinalScreen course={course} review={review} />;
    }
    if (view !== 'review' || !reviewed) return <BackToPlay />;
    const retry = (turn: number): void => {
      // Back must lead to this review, even once the replay has one of its own.
      replace(href('play', 'review', reviewed.id));
      replay(reviewed, turn);
    };
    return (
      <Review
        course={course}
        game={reviewed}
        original={finished.find((other) => other.id === reviewed.replays)}
        onRetry={retry}
        onAgain={() => onStart(reviewed.opponent)}
      />
    );
  };
  return (
    <>
      {screen()}
      {question}
    </>
  );
}

export function Play({ course, path }: ScreenProps<HangmanCourse>): JSX.Element {
  const task = useTask(
    () =>
      openSlot<HangmanGame>(course, 'game', {
        isPlayable: (game) => course.list.words.includes(game.word) && positionsOf(game).length > 0,
        isOver: (game) => resultOf(game) !== null,
        hasBegun: ({ guesses }) => guesses.length > 0,
      }),
    [course],
  );
  if (path[0] === 'reversed') return <Reversed course={course} />;
  return (
    <Await task={task}>{(slot) => <Guessing course={course} path={path} slot={slot} />}</Await>
  );
}
