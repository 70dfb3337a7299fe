import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ask, judgeAtOnce } from '../../../app/hangman/solve';
import { attemptOf, type Outcome } from '../../../course';
import { chainAt, missesAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { TreeNode } from '../../../games/hangman/course/tree';
import { outcomeOnCard } from '../../../games/hangman/play/faults';
import { againstRival, type Verdict } from '../../../games/hangman/solver/verdict';
import { describeReason } from '../../../wording/hangman/lessons';
import { COST_OF_HELP } from '../../../wording/round';
import { Toned } from '../../components/page/Toned';
import { BehindWhy, Feedback, Praise } from '../../components/stage/Feedback';
import { useJudgedCard, useVerdictsAhead } from '../../components/stage/judged-card';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { Unjudged } from '../../components/stage/Unjudged';
import { isSlow } from '../../components/tasks/TaskStatus';
import type { CardProps } from '../../game';
import { announce } from '../../shell/announce';
import { Board, keyStates } from '../parts/Board';
import { Chain, Mnemonic } from '../parts/Chain';
import { Explanation, headlineOf, ShapeNote, toneOf } from '../parts/Explanation';
import { Hint } from '../parts/Hint';
import './cards.css';

interface Props extends CardProps<HangmanCourse> {
  node: TreeNode;
  expected: string;
}

function praiseOf(verdict: Verdict): string {
  const asGood = verdict.estimate ? 'about as good' : 'just as good';
  return `${verdict.guess.letter} is ${againstRival(verdict) === 'better' ? 'even better' : asGood}, but this card asks for your course's letter`;
}

export function CourseRule({ course, node }: Pick<Props, 'course' | 'node'>): JSX.Element {
  const letter = node.letter!;
  return (
    <p class="rule">
      <Chain letters={chainAt(course, node)} next={letter} />
      <span>
        Your course plays <b>{letter}</b>. {describeReason(node)}
      </span>
    </p>
  );
}

export function LetterCard(props: Props): JSX.Element {
  const { course, node, expected, onAttempt, onDone } = props;
  const { position, words } = node;
  const { lives, alphabet } = course;
  const hinted = useSignal(false);
  const retryText = (verdict: Verdict): string => `${praiseOf(verdict)}. One more try.`;
  const outcomeOf = (verdict: Verdict): Outcome => outcomeOnCard(course, verdict);
  const keys = keyStates(position);
  const question = { position, words, lives, rival: expected, shape: course.list.shape };
  const ready = useVerdictsAhead(
    alphabet.filter((letter) => letter !== expected && !keys.has(letter)),
    (letter) => judgeAtOnce({ ...question, letter }),
  );
  const [now, guess] = useJudgedCard(props, {
    expected,
    hinted: hinted.value,
    judge: (letter, job) => ask('judge', { ...question, letter }, job),
    ready,
    outcomeOf,
    retryText: hinted.value ? undefined : retryText,
  });

  const showHint = (): void => {
    // The rating is known now, and closing the app must not take it back.
    onAttempt(attemptOf('hinted', []));
    announce(
      course.teachesWords
        ? `The words that fit: ${words.slice(0, 20).join(', ')}`
        : `It is ${expected}`,
    );
    hinted.value = true;
  };

  // A right letter is shown landing, in the way that most words have it.
  const wrong =
    now.name === 'explained' && outcomeOf(now.verdict) !== 'off-course'
      ? now.verdict.guess.letter
      : undefined;
  const after = now.name === 'right' ? node.children[0]!.position : position;
  const landed = now.name === 'right' ? expected : wrong;
  const rule = <CourseRule course={course} node={node} />;
  const cover = (): JSX.Element | false => {
    if (now.name === 'judging' && isSlow(now.task))
      return (
        <Unjudged task={now.task} onDone={onDone}>
          {rule}
        </Unjudged>
      );
    if (now.name !== 'explained') return false;
    const { verdict } = now;
    const mnemonic = <Mnemonic course={course} chain={chainAt(course, node)} />;
    if (!course.teachesWords)
      return (
        <Feedback
          tone="caution"
          headline={`Next is ${expected}, not ${verdict.guess.letter}`}
          onContinue={onDone}
        >
          <ShapeNote flaw={verdict.shapeFlaw} />
          <Chain letters={chainAt(course, node)} next={expected} />
          {mnemonic}
        </Feedback>
      );
    const offCourse = outcomeOf(verdict) === 'off-course';
    return (
      <Feedback
        tone={offCourse ? 'caution' : toneOf(verdict)}
        headline={offCourse ? praiseOf(verdict) : headlineOf(verdict)}
        onContinue={onDone}
      >
        <ShapeNote flaw={verdict.shapeFlaw} /> {rule}
        <BehindWhy>{() => [mnemonic, <Explanation verdict={verdict} fits={node} />]}</BehindWhy>
      </Feedback>
    );
  };

  if (now.name === 'retry') keys.set(now.verdict.guess.letter, 'tried');
  if (now.name === 'right') keys.set(expected, now.aided ? 'hit' : 'right');
  const note = (): JSX.Element => {
    if (now.name === 'right') return <Praise aided={now.aided} />;
    if (now.name === 'retry') {
      return (
        <p>
          <Toned tone="caution">{retryText(now.verdict)}</Toned>
        </p>
      );
    }
    if (hinted.value)
      return course.teachesWords ? (
        <Hint words={words} />
      ) : (
        <Chain letters={chainAt(course, node)} next={expected} />
      );
    return (
      <button class="text-button" onClick={showHint} disabled={now.name !== 'asking'}>
        <u>Hint: {course.teachesWords ? 'the words that fit' : 'the chain'}</u>
        <br />
        {COST_OF_HELP}
      </button>
    );
  };

  return (
    <Stage
      phase={now.name === 'explained'}
      cover={cover()}
      prompt={[
        <Question>What's the next guess?</Question>,
        <Board
          position={after}
          lives={lives}
          missed={[...missesAt(node), ...(wrong ?? [])]}
          landed={landed}
        />,
        <div class="note fixed">{note()}</div>,
      ]}
    >
      <Keyboard alphabet={alphabet} states={keys} onLetter={guess} />
    </Stage>
  );
}
