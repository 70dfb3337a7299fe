import type { JSX } from 'preact';
import { randomId } from '../../app/clock';
import { readiness } from '../../app/deck';
import { openSlot } from '../../app/play';
import type { GameSlot } from '../../app/play';
import type { HangmanCourse } from '../../games/hangman/course';
import { hardestWords, positionsOf, resultOf } from '../../games/hangman/executioner';
import type { Game, Opponent } from '../../games/hangman/executioner';
import { pick } from '../../random';
import { countWords } from '../../training/readiness';
import { plural } from '../../text';
import { BackToPlay, LastGame, openGame, ResumeGame } from '../components/GameFrame';
import { Menu, MenuItem } from '../components/Menu';
import { Page } from '../components/Page';
import { Await } from '../components/TaskStatus';
import type { ScreenProps } from '../game';
import { useTask } from '../hooks';
import { OnArrival } from '../components/NotFound';
import { href } from '../router';
import { Pattern } from './Board';
import { GameScreen, OPPONENT_NAMES } from './GameScreen';
import { Reversed } from './Reversed';
import { Review } from './Review';

function wordsFor(opponent: Opponent, { list, strategy }: HangmanCourse): string[] {
  if (opponent === 'cheater') return hardestWords(list.words, strategy);
  const insecure = readiness.value?.insecure.flatMap(({ words }) => words) ?? [];
  return opponent === 'rehearsal' && insecure.length > 0 ? insecure : list.words;
}

function Opponents({
  course,
  game,
  onStart,
}: {
  course: HangmanCourse;
  game: Game | null;
  onStart: (opponent: Opponent) => void;
}): JSX.Element {
  const insecure = countWords(readiness.value?.insecure ?? []);
  const notes: Record<Opponent, string> = {
    honest: 'Picks a word and keeps to it.',
    cheater: 'Changes the word to cost you the most mistakes.',
    rehearsal:
      insecure > 0
        ? `Picks from your ${plural(insecure, 'word')} not yet secure.`
        : 'Every word is secure, so any may come up.',
  };
  return (
    <Page title="Play" subtitle={`${course.deckName} · ${plural(course.lives, 'life', 'lives')}`}>
      {game && resultOf(game) === null && (
        <ResumeGame>
          <Pattern position={positionsOf(game).at(-1)!} />
        </ResumeGame>
      )}
      <h2>You guess</h2>
      <Menu>
        {(['honest', 'cheater', 'rehearsal'] as const).map((opponent) => (
          <MenuItem
            title={OPPONENT_NAMES[opponent]}
            note={notes[opponent]}
            to={() => onStart(opponent)}
          />
        ))}
      </Menu>
      <h2>The app guesses</h2>
      <Menu>
        <MenuItem
          title="Roles reversed"
          note="Think of a word, and mark where each letter falls."
          to={href('play', 'reversed')}
        />
      </Menu>
      {game && resultOf(game) !== null && <LastGame />}
    </Page>
  );
}

function Guessing({
  course,
  path,
  slot,
}: ScreenProps<HangmanCourse> & { slot: GameSlot<Game> }): JSX.Element {
  const game = slot.game.value;
  const begin = (start: Omit<Game, 'id' | 'lives'>): void => {
    slot.begin({ ...start, id: randomId(), lives: course.lives });
    openGame();
  };
  const onStart = (opponent: Opponent): void =>
    begin({ opponent, word: pick(wordsFor(opponent, course), Math.random), guesses: [] });

  if (path.length === 0) return <Opponents course={course} game={game} onStart={onStart} />;
  if (path[0] === 'rehearsal') return <OnArrival run={() => onStart('rehearsal')} />;
  if (game && path[0] === 'game') {
    return (
      <GameScreen
        key={game.id}
        course={course}
        slot={slot}
        game={game}
        onAgain={() => onStart(game.opponent)}
      />
    );
  }
  if (game && path[0] === 'review' && resultOf(game) !== null) {
    const retry = (turn: number): void =>
      begin({ opponent: 'cheater', word: game.word, guesses: game.guesses.slice(0, turn) });
    return (
      <Review course={course} game={game} onRetry={retry} onAgain={() => onStart(game.opponent)} />
    );
  }
  return <BackToPlay />;
}

export function Play({ course, path }: ScreenProps<HangmanCourse>): JSX.Element {
  const isPlayable = (game: Game): boolean =>
    course.list.words.includes(game.word) && positionsOf(game).length > 0;
  const task = useTask(() => openSlot(course, 'game', isPlayable), [course]);
  if (path[0] === 'reversed') return <Reversed course={course} />;
  return (
    <Await task={task}>{(slot) => <Guessing course={course} path={path} slot={slot} />}</Await>
  );
}
