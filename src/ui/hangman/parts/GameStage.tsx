import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import { startTask, type Task } from '../../../app/task';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import {
  canGuess,
  type Game,
  missesOf,
  positionOf,
  resultOf,
  withGuess,
} from '../../../games/hangman/play/game';
import { turnOf } from '../../../games/hangman/play/opponent';
import { hasLetter } from '../../../games/hangman/rules/position';
import { speakPattern } from '../../../wording/hangman/positions';
import { Confetti } from '../../components/drawings/Celebration';
import { Spellings } from '../../components/page/lexicon';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { isSlow, TaskStatus } from '../../components/tasks/TaskStatus';
import { announce } from '../../shell/announce';
import { Board, keyStates } from './Board';

interface Props<Kind extends Game> {
  course: Pick<HangmanCourse, 'list' | 'alphabet'>;
  game: Kind;
  onMove: (game: Kind) => void;
  cheats?: boolean;
  /** A letter that it says no to is not played. */
  takes?: (letter: string, game: Kind) => boolean;
  /** A key to point at. */
  lit?: string;
  /** In place of "Your guess", and of the cheers at the end. */
  question?: string;
  note?: ComponentChildren;
  /** What takes the keyboard's place once the game is over, or `stopped` early. */
  ending: () => ComponentChildren;
  stopped?: boolean;
}

/** The board and keyboard of any game of hangman. */
export function GameStage<Kind extends Game>(props: Props<Kind>): JSX.Element {
  const { course, game, onMove, cheats, takes, lit, question, note, ending, stopped } = props;
  const reply = useSignal<Task<void> | null>(null);
  useEffect(() => reply.value?.cancel, [reply.value]);
  // A game that is resumed does not pop its last balloon again.
  const [guessedBefore] = useState(game.guesses.length);
  // Two keys can be pressed before the first is drawn.
  const latest = useRef(game);
  latest.current = game;

  const play = (letter: string, word?: string): void => {
    const next = (latest.current = withGuess(latest.current, letter, word));
    announce(hasLetter(next.word, letter) ? speakPattern(positionOf(next)) : `No ${letter}`);
    onMove(next);
  };
  const guess = (letter: string): void => {
    const now = latest.current;
    const busy = stopped || reply.value?.state.value.status === 'running';
    if (busy || !canGuess(now, letter) || takes?.(letter, now) === false) return;
    if (!cheats) return play(letter);
    reply.value = startTask(async (job) =>
      play(letter, await ask('cheat', turnOf(now, letter, course.list), job)),
    );
  };

  const position = positionOf(game);
  const result = resultOf(game);
  const keys = keyStates(position);
  if (lit) keys.set(lit, 'lit');
  const waiting = isSlow(reply.value) && reply.value?.state.value.status !== 'cancelled';
  const prompt = [
    result && !question ? (
      <h1 class="question">{result === 'won' ? 'You won!' : 'Out of balloons'}</h1>
    ) : (
      <Question>{question ?? 'Your guess'}</Question>
    ),
    <Spellings.Provider value={[game.word]}>
      <Board
        position={position}
        lives={game.lives}
        missed={missesOf(game)}
        landed={game.guesses.length > guessedBefore ? game.guesses.at(-1) : undefined}
        mood={result ? (result === 'won' ? 'hopping' : 'fallen') : undefined}
      />
    </Spellings.Provider>,
    <div class="note" aria-live="polite">
      {note}
    </div>,
    result === 'won' && <Confetti />,
  ];
  const over = stopped || result !== null;
  return (
    <Stage
      phase={over}
      prompt={prompt}
      cover={over ? ending() : waiting && <TaskStatus task={reply.value} />}
    >
      <Keyboard alphabet={course.alphabet} states={keys} onLetter={guess} />
    </Stage>
  );
}
