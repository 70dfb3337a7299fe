import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import { attemptOf } from '../../../course';
import { hiddenWord } from '../../../games/hangman/course/course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { missesAt } from '../../../games/hangman/course/tree';
import type { TreeNode } from '../../../games/hangman/course/tree';
import { missesOf } from '../../../games/hangman/play/opponent';
import {
  afterGuess,
  fittingWords,
  guessedLetters,
  hasBlank,
  hasLetter,
  mistakesOf,
} from '../../../games/hangman/rules/position';
import type { Position } from '../../../games/hangman/rules/position';
import { pickable } from '../../../games/hangman/rules/word-list';
import { outcomeOf } from '../../../games/hangman/solver/verdict';
import { pick } from '../../../random';
import { speakPattern } from '../../../wording/hangman/positions';
import { useTask } from '../../components/hooks';
import { BehindWhy, Feedback } from '../../components/stage/Feedback';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { Unjudged } from '../../components/stage/Unjudged';
import type { CardProps } from '../../game';
import { announce } from '../../shell/announce';
import { Board, keyStates } from '../parts/Board';
import { Costs, headlineOf, PunishingLine, toneOf } from '../parts/Explanation';
import { Glosses } from '../parts/Glosses';

interface Props extends CardProps<HangmanCourse> {
  endings: TreeNode[];
}

interface Play {
  position: Position;
  guesses: string[];
  /** Whether the last guess was a letter that no fitting word has. */
  slipped: boolean;
}

interface SlipProps extends Props {
  play: Play;
  words: string[];
  target: string;
}

function Slip({ course, play, words, target, onAttempt, onDone }: SlipProps): JSX.Element {
  const { position, guesses } = play;
  const task = useTask(async (job) => {
    const verdict = await ask(
      'judge',
      { position, words, lives: course.lives, letter: guesses.at(-1)! },
      job,
    );
    onAttempt(attemptOf(outcomeOf(verdict), guesses, target));
    return verdict;
  }, []);
  const fitting = (
    <>
      <p class="muted">{words.length === 1 ? 'Only one word fits' : 'The words that fit'}</p>
      <Glosses list={course.list} words={words} />
    </>
  );
  const state = task.state.value;
  if (state.status !== 'done')
    return (
      <Unjudged task={task} onDone={onDone}>
        {fitting}
      </Unjudged>
    );
  const verdict = state.value;
  return (
    <Feedback tone={toneOf(verdict)} headline={headlineOf(verdict)} onContinue={onDone}>
      {fitting}
      <BehindWhy>
        {() => [<Costs verdict={verdict} />, <PunishingLine verdict={verdict} />]}
      </BehindWhy>
    </Feedback>
  );
}

export function FinishCard(props: Props): JSX.Element {
  const { course, endings, targets, onAttempt, onSlip, onDone } = props;
  const { lives, alphabet, list } = course;
  const target = useMemo(
    () =>
      hiddenWord(
        pickable(
          list,
          endings.flatMap(({ words }) => words),
        ),
        targets,
        (words) => pick(words, Math.random),
      ),
    [],
  );
  const ending = endings.find(({ words }) => words.includes(target))!;
  const play = useSignal<Play>({ position: ending.position, guesses: [], slipped: false });
  const isOver = (position: Position): boolean =>
    !hasBlank(position) || mistakesOf(position) >= lives;

  const guess = (letter: string): void => {
    const { position, slipped } = play.value;
    if (slipped || isOver(position) || guessedLetters(position).has(letter)) return;
    const guesses = [...play.value.guesses, letter];
    if (!fittingWords(ending.words, position).some((word) => hasLetter(word, letter))) {
      onSlip(attemptOf('costly', guesses, target));
      play.value = { position, guesses, slipped: true };
      return;
    }
    const next = afterGuess(position, letter, target);
    play.value = { position: next, guesses, slipped: false };
    announce(
      hasLetter(target, letter) ? speakPattern(next) : `No ${letter}, but it was a fair try.`,
    );
    if (isOver(next)) onAttempt(attemptOf('right', guesses, target));
  };

  const { position, guesses, slipped } = play.value;
  const board = (
    <Board
      position={position}
      lives={lives}
      missed={[
        ...missesAt(ending),
        ...missesOf({ word: target, guesses: slipped ? guesses.slice(0, -1) : guesses }),
      ]}
      landed={guesses.at(-1)}
    />
  );
  if (slipped || isOver(position)) {
    return (
      <Stage phase="over" compact prompt={[<Question unseen>Finish the word</Question>, board]}>
        {slipped ? (
          <Slip
            {...props}
            play={play.value}
            words={fittingWords(ending.words, position)}
            target={target}
          />
        ) : (
          <Feedback
            tone="right"
            headline={
              hasBlank(position) ? `Fair guesses, but it was ${target}` : `Right: ${target}`
            }
            onContinue={onDone}
          >
            <Glosses list={list} words={ending.words} target={target} />
          </Feedback>
        )}
      </Stage>
    );
  }

  const last = guesses.at(-1);
  const note = (
    <div class="note">
      <p class="muted">
        {last !== undefined && !hasLetter(target, last)
          ? `No ${last}, but it was a fair try. Go on.`
          : 'Any letter of any word that fits will do.'}
      </p>
    </div>
  );
  return (
    <Stage prompt={[<Question>Finish the word</Question>, board, note]}>
      <Keyboard alphabet={alphabet} states={keyStates(position)} onLetter={guess} />
    </Stage>
  );
}
