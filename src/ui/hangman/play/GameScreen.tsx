import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import type { GameSlot } from '../../../app/store/game-slot';
import { startTask } from '../../../app/task';
import type { Task } from '../../../app/task';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { positionsOf, resultOf } from '../../../games/hangman/play/opponent';
import type { HangmanGame, Opponent } from '../../../games/hangman/play/opponent';
import { fittingWords, hasLetter, mistakesOf } from '../../../games/hangman/rules/position';
import { plural } from '../../../text';
import { speakPattern } from '../../../wording/hangman/positions';
import { GameFrame, GameOver } from '../../components/play/GameFrame';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { isSlow, TaskStatus } from '../../components/tasks/TaskStatus';
import { announce } from '../../shell/announce';
import { Board, keyStates } from '../parts/Board';
import { Glosses } from '../parts/Glosses';

export const OPPONENT_NAMES: Record<Opponent, string> = {
  honest: 'Honest opponent',
  cheater: 'Cheater',
  rehearsal: 'Rehearsal',
};

export function describeResult(game: HangmanGame): string {
  const mistakes = mistakesOf(positionsOf(game).at(-1)!);
  return resultOf(game) === 'won'
    ? `Won with ${plural(mistakes, 'mistake')}`
    : `Lost: it was ${game.word}`;
}

interface Props {
  course: HangmanCourse;
  slot: GameSlot<HangmanGame>;
  game: HangmanGame;
  onAgain: () => void;
}

export function GameScreen({ course, slot, game, onAgain }: Props): JSX.Element {
  const reply = useSignal<Task<void> | null>(null);
  useEffect(() => reply.value?.cancel, [reply.value]);

  const play = (before: HangmanGame, letter: string, word: string): void => {
    const next = { ...before, word, guesses: [...before.guesses, letter] };
    const result = resultOf(next);
    announce(hasLetter(word, letter) ? speakPattern(positionsOf(next).at(-1)!) : `No ${letter}`);
    if (result) slot.finish(next, `game:${next.opponent}`, attemptOf(result, next.guesses, word));
    else slot.move(next);
  };
  const guess = (letter: string): void => {
    const now = slot.game.value!;
    if (
      resultOf(now) ||
      now.guesses.includes(letter) ||
      reply.value?.state.value.status === 'running'
    )
      return;
    if (now.opponent !== 'cheater') return play(now, letter, now.word);
    const position = positionsOf(now).at(-1)!;
    const words = fittingWords(course.list.words, position);
    reply.value = startTask(async (job) =>
      play(now, letter, await ask('cheat', { position, words, letter }, job)),
    );
  };

  const position = positionsOf(game).at(-1)!;
  const result = resultOf(game);
  const board = <Board position={position} lives={game.lives} />;
  return (
    <GameFrame title={OPPONENT_NAMES[game.opponent]}>
      {result ? (
        <Stage phase="over" compact prompt={board}>
          <GameOver won={result === 'won'} headline={describeResult(game)} onAgain={onAgain}>
            <Glosses list={course.list} words={[game.word]} target={game.word} />
          </GameOver>
        </Stage>
      ) : (
        <Stage prompt={[<Question>Your guess</Question>, board]}>
          {isSlow(reply.value) && reply.value?.state.value.status !== 'cancelled' ? (
            <TaskStatus task={reply.value} />
          ) : (
            <Keyboard alphabet={course.alphabet} states={keyStates(position)} onLetter={guess} />
          )}
        </Stage>
      )}
    </GameFrame>
  );
}
