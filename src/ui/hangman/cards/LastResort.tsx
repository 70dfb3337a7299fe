import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { TreeNode } from '../../../games/hangman/course/tree';
import {
  gameAfter,
  missesOf,
  ownGuesses,
  positionOf,
  resultOf,
  withGuess,
} from '../../../games/hangman/play/game';
import { nextResort } from '../../../games/hangman/rules/can-stand';
import { DEFAULT_LIVES, openingOf } from '../../../games/hangman/rules/position';
import { flawOfShape } from '../../../games/hangman/rules/shape-flaw';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import {
  describeShape,
  describeShapeFlaw,
  nameResortTime,
  RESORT_RULE,
} from '../../../wording/hangman/shape';
import { glossOf } from '../../../words/gloss';
import { lettersOf } from '../../../words/spelling/letters';
import { useShown } from '../../components/page/shown-words';
import { Continue, Feedback, Praise } from '../../components/stage/Feedback';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { useMoveOn } from '../../components/stage/pauses';
import type { CardProps, LessonProps } from '../../game';
import { Board, keyStates, Tiles } from '../parts/Board';
import { Mnemonic } from '../parts/Chain';
import { ShapeNote } from '../parts/Explanation';
import { ResortRows } from '../parts/ResortRows';
import './cards.css';

type Props = CardProps<HangmanCourse> & { node: TreeNode; answer: string };

/** Both rules, with a mnemonic for each row. */
export function ResortSummary({ course }: { course: HangmanCourse }): JSX.Element {
  const { shape, vowels, consonants } = lastResortOf(course)!;
  return (
    <>
      <p>
        <b>Your last resort.</b> {RESORT_RULE}
      </p>
      <ResortRows course={course} />
      {[vowels, consonants].map((row) => (
        <Mnemonic course={course} chain={lettersOf(row)} />
      ))}
      <p>{describeShape(shape)}</p>
    </>
  );
}

export function ResortLesson({ course, replay, onDone }: LessonProps<HangmanCourse>): JSX.Element {
  const {
    example: [word, guessed],
    order,
    shape,
  } = lastResortOf(course)!;
  // The example must be won even under house rules with fewer lives.
  const [game, setGame] = useState(
    gameAfter(lettersOf(guessed), word, Math.max(course.lives, DEFAULT_LIVES)),
  );
  useShown([word]);
  const title = (
    <div class="lesson-head short">
      <Question>
        <span class="eyebrow">{replay ? 'Lesson' : 'New lesson'}</span> {nameResortTime(course)}
      </Question>
    </div>
  );
  if (resultOf(game)) {
    return (
      <Stage
        key="summing"
        compact
        prompt={[
          title,
          <p id="board">
            It was <b>{word}</b> ({glossOf(course.list, word)}), and you never had to think of it.
          </p>,
        ]}
      >
        <section id="lesson" class="panel scrolling summing" tabIndex={0} aria-label="Lesson">
          <ResortSummary course={course} />
        </section>
        <Continue onClick={onDone} describedBy="lesson" />
      </Stage>
    );
  }
  const position = positionOf(game);
  const next = nextResort(order, position, shape)!;
  const skipped = nextResort(order, position)!;
  const flaw = flawOfShape(shape, position, skipped);
  const prompt = [
    title,
    <Board
      position={position}
      lives={game.lives}
      missed={missesOf(game)}
      landed={ownGuesses(game).at(-1)}
    />,
    <div class="panel reason">
      <p aria-live="polite">
        {flaw ? `Skip ${skipped}. ${describeShapeFlaw(flaw)}` : 'Go along the rows.'} Play{' '}
        <b>{next}</b>.
      </p>
      <ResortRows course={course} position={position} />
    </div>,
  ];
  return (
    <Stage prompt={prompt}>
      <Keyboard
        alphabet={course.alphabet}
        states={keyStates(position).set(next, 'lit')}
        onLetter={(letter) => letter === next && setGame(withGuess(game, letter))}
      />
    </Stage>
  );
}

/** Takes the answer's letters in turn, and stops at the first that is wrong. */
function useRecital({ answer, onAttempt, onDone }: Props): {
  typed: string;
  isRight: boolean;
  isWrong: boolean;
  type: (letter: string) => void;
} {
  const typed = useSignal('');
  const isWrong = (): boolean => !answer.startsWith(typed.value);
  useMoveOn(typed.value === answer, onDone);
  const type = (letter: string): void => {
    if (isWrong() || typed.value === answer) return;
    typed.value += letter;
    if (isWrong() || typed.value === answer)
      onAttempt(attemptOf(isWrong() ? 'costly' : 'right', [typed.value]));
  };
  return { typed: typed.value, isRight: typed.value === answer, isWrong: isWrong(), type };
}

export function RowCard(props: Props): JSX.Element {
  const { course, node, answer, onDone } = props;
  const { typed, isRight, isWrong, type } = useRecital(props);
  const cover = isWrong && (
    <Feedback
      tone="caution"
      headline={`Next is ${answer[typed.length - 1]}, not ${typed.at(-1)}`}
      onContinue={onDone}
    >
      <ResortRows course={course} />
      <Mnemonic course={course} chain={lettersOf(answer)} />
    </Feedback>
  );
  const prompt = [
    <Question>Your last resort</Question>,
    <p id="board">Tap its {node.position.pattern} in order.</p>,
    <Tiles position={openingOf(answer)} typed={lettersOf(isWrong ? typed.slice(0, -1) : typed)} />,
    <div class="note">{isRight && <Praise />}</div>,
  ];
  return (
    <Stage phase={isWrong} cover={cover} prompt={prompt}>
      <Keyboard reusable alphabet={course.alphabet} onLetter={type} />
    </Stage>
  );
}

export function StuckCard(props: Props): JSX.Element {
  const {
    course,
    node: { position },
    answer,
    onDone,
  } = props;
  const { typed, isRight, isWrong, type } = useRecital(props);
  const flaw = isWrong ? flawOfShape(course.list.shape, position, typed) : undefined;
  const cover = isWrong && (
    <Feedback
      tone="caution"
      headline={flaw ? `${typed} cannot stand there` : `${answer} comes before ${typed}`}
      onContinue={onDone}
    >
      <ShapeNote flaw={flaw} />
      <ResortRows course={course} position={position} />
    </Feedback>
  );
  const prompt = [
    <Question>{course.teachesWords ? 'No word comes to mind' : 'The chains have ended'}</Question>,
    <Board position={position} lives={Math.max(course.lives, DEFAULT_LIVES)} />,
    <div class="note">
      {isRight ? <Praise /> : <p class="muted">What does your last resort play?</p>}
    </div>,
  ];
  return (
    <Stage phase={isWrong} cover={cover} prompt={prompt}>
      <Keyboard alphabet={course.alphabet} states={keyStates(position)} onLetter={type} />
    </Stage>
  );
}
