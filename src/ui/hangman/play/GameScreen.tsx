import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import type { GameSlot } from '../../../app/store/game-slot';
import { startTask, type Task } from '../../../app/task';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import {
  missesOf,
  positionsOf,
  resultOf,
  type HangmanGame,
  type Opponent,
} from '../../../games/hangman/play/opponent';
import { clueFor } from '../../../games/hangman/rules/clue';
import { fittingWords, hasLetter, mistakesOf } from '../../../games/hangman/rules/position';
import { pickable } from '../../../games/hangman/rules/word-list';
import { spareMistakes } from '../../../games/hangman/solver/analysis';
import { plural } from '../../../text';
import { speakPattern } from '../../../wording/hangman/positions';
import { Confetti } from '../../components/page/Celebration';
import { GameFrame, GameOver } from '../../components/play/GameFrame';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { isSlow, TaskStatus } from '../../components/tasks/TaskStatus';
import { announce } from '../../shell/announce';
import { Board, keyStates } from '../parts/Board';
import { Glosses } from '../parts/Glosses';

export const OPPONENT_NAMES: Record<Opponent, string> = {
  honest: 'Honest opponent',
  clue: 'With a clue',
  cheater: 'Cheater',
  rehearsal: 'Rehearsal',
  final: 'The final',
};

export function describeResult(game: HangmanGame): string {
  const mistakes = mistakesOf(positionsOf(game).at(-1)!);
  return resultOf(game) === 'won'
    ? `Won with ${plural(mistakes, 'mistake')}${mistakes > 0 && mistakes === game.lives - 1 ? ', on the last balloon' : ''}`
    : `Lost: it was ${game.word}`;
}

interface Props {
  course: Pick<HangmanCourse, 'list' | 'alphabet'>;
  game: HangmanGame;
  onMove: (game: HangmanGame) => void;
  /** What takes the keyboard's place once the game is over. */
  ending: () => ComponentChildren;
  note?: ComponentChildren;
}

export function saveMove<Played>(slot: GameSlot<Played>, saved: Played, game: HangmanGame): void {
  const result = resultOf(game);
  if (result)
    slot.finish(
      saved,
      game.id,
      `game:${game.opponent}`,
      attemptOf(result, game.guesses, game.word),
    );
  else slot.move(saved);
}

/** The board and keyboard of one game, against any opponent. */
export function GameStage({ course, game, onMove, ending, note }: Props): JSX.Element {
  const reply = useSignal<Task<void> | null>(null);
  useEffect(() => reply.value?.cancel, [reply.value]);
  // Two keys can be pressed before the first is drawn.
  const latest = useRef(game);
  latest.current = game;

  const play = (letter: string, word: string): void => {
    const next = (latest.current = {
      ...latest.current,
      word,
      guesses: [...latest.current.guesses, letter],
    });
    announce(hasLetter(word, letter) ? speakPattern(positionsOf(next).at(-1)!) : `No ${letter}`);
    onMove(next);
  };
  const guess = (letter: string): void => {
    const now = latest.current;
    const { opponent, word, lives, patient } = now;
    if (
      resultOf(now) ||
      now.guesses.includes(letter) ||
      reply.value?.state.value.status === 'running'
    )
      return;
    if (opponent !== 'cheater' && opponent !== 'final') return play(letter, word);
    const position = positionsOf(now).at(-1)!;
    // The word in hand stays on offer, as a game from an earlier version may have picked any.
    const words = [
      ...new Set([word, ...pickable(course.list, fittingWords(course.list.words, position))]),
    ];
    const holding = patient ? { word, spare: spareMistakes({ position, lives }) } : undefined;
    reply.value = startTask(async (job) =>
      play(letter, await ask('cheat', { position, words, letter, holding }, job)),
    );
  };

  const position = positionsOf(game).at(-1)!;
  const result = resultOf(game);
  const waiting = isSlow(reply.value) && reply.value?.state.value.status !== 'cancelled';
  const prompt = [
    result ? (
      <p class="question">
        <b>{result === 'won' ? 'You won!' : 'Out of balloons'}</b>
      </p>
    ) : (
      <Question>Your guess</Question>
    ),
    <Board
      position={position}
      lives={game.lives}
      missed={missesOf(game)}
      landed={game.guesses.at(-1)}
      mood={result ? (result === 'won' ? 'hopping' : 'fallen') : undefined}
    />,
    <div class="note">{note}</div>,
    result === 'won' && <Confetti />,
  ];
  return (
    <Stage
      phase={result}
      prompt={prompt}
      cover={result ? ending() : waiting && <TaskStatus task={reply.value} />}
    >
      <Keyboard alphabet={course.alphabet} states={keyStates(position)} onLetter={guess} />
    </Stage>
  );
}

interface GameScreenProps {
  course: HangmanCourse;
  slot: GameSlot<HangmanGame>;
  game: HangmanGame;
  onAgain: () => void;
}

export function GameScreen({ course, slot, game, onAgain }: GameScreenProps): JSX.Element {
  const ending = (): JSX.Element => (
    <GameOver won={resultOf(game) === 'won'} headline={describeResult(game)} onAgain={onAgain}>
      <Glosses list={course.list} words={[game.word]} target={game.word} />
    </GameOver>
  );
  return (
    <GameFrame title={OPPONENT_NAMES[game.opponent]}>
      <GameStage
        course={course}
        game={game}
        onMove={(next) => saveMove(slot, next, next)}
        ending={ending}
        note={
          game.opponent === 'clue' && (
            <p class="clue">
              <span class="muted">Clue:</span> <bdi>{clueFor(course.list, game.word)}</bdi>
            </p>
          )
        }
      />
    </GameFrame>
  );
}
