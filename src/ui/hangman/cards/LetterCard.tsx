import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ask, prepareSolver } from '../../../app/hangman/solve';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { orderAt } from '../../../games/hangman/course/tree';
import type { TreeNode } from '../../../games/hangman/course/tree';
import { isAllBlank } from '../../../games/hangman/rules/position';
import { againstRival, outcomeOf } from '../../../games/hangman/solver/verdict';
import type { Verdict } from '../../../games/hangman/solver/verdict';
import { plural } from '../../../text';
import { namePattern } from '../../../wording/hangman/positions';
import { Toned } from '../../components/page/Toned';
import { Words } from '../../components/page/Words';
import { Feedback, Praise } from '../../components/stage/Feedback';
import { useJudgedCard } from '../../components/stage/judged-card';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { Unjudged } from '../../components/stage/Unjudged';
import { isSlow } from '../../components/tasks/TaskStatus';
import type { CardProps } from '../../game';
import { announce } from '../../shell/announce';
import { Board, keyStates, Letter, Pattern } from '../parts/Board';
import { Explanation, headlineOf, toneOf } from '../parts/Explanation';
import './cards.css';

interface Props extends CardProps<HangmanCourse> {
  node: TreeNode;
  expected: string;
}

function offCourseText(verdict: Verdict): string {
  const asGood = verdict.estimate ? 'About as good' : 'As good';
  const praise = againstRival(verdict) === 'better' ? 'Better' : asGood;
  return `${praise} with perfect play, but it leaves your course`;
}

function retryText(verdict: Verdict): string {
  return `${offCourseText(verdict)}. One more try.`;
}

function CourseRule({ node, expected }: Pick<Props, 'node' | 'expected'>): JSX.Element {
  const order = orderAt(node);
  const { position } = node;
  return (
    <p class="rule">
      <Letter>{expected}</Letter>
      <span>
        The course plays <b>{expected}</b>.
        {order.length > 1 && (
          <>
            {isAllBlank(position)
              ? ` With ${namePattern(position)}`
              : [' At ', <Pattern position={position} />]}{' '}
            the order is <b>{order.join(', ')}</b>.
          </>
        )}
      </span>
    </p>
  );
}

export function LetterCard(props: Props): JSX.Element {
  const { course, node, expected, onAttempt, onDone } = props;
  const { position, words } = node;
  const { lives, alphabet } = course;
  const hinted = useSignal(false);
  const [now, guess] = useJudgedCard(props, {
    expected,
    judge: (letter, job) => ask('judge', { position, words, lives, letter, rival: expected }, job),
    outcomeOf,
    retryText: hinted.value ? undefined : retryText,
  });
  useEffect(() => prepareSolver({ position, words, lives, letter: expected }), []);

  const showHint = (): void => {
    // The rating is known now, and closing the app must not take it back.
    onAttempt(attemptOf('hinted', []));
    announce(`The words that fit: ${words.slice(0, 20).join(', ')}`);
    hinted.value = true;
  };

  const board = <Board position={position} lives={lives} />;
  if (now.name === 'explained') {
    const { verdict } = now;
    const offCourse = outcomeOf(verdict) === 'off-course';
    const prompt = [<Question unseen>What's the next guess?</Question>, board];
    return (
      <Stage phase="explained" compact prompt={prompt}>
        <Feedback
          tone={offCourse ? 'caution' : toneOf(verdict)}
          headline={offCourse ? offCourseText(verdict) : headlineOf(verdict)}
          onContinue={onDone}
        >
          <CourseRule node={node} expected={expected} />
          <Explanation verdict={verdict} words={words} />
        </Feedback>
      </Stage>
    );
  }

  const keys = keyStates(position);
  if (now.name === 'retry') keys.set(now.verdict.guess.letter, 'tried');
  if (now.name === 'right') keys.set(expected, 'right');
  const note = (): JSX.Element => {
    if (now.name === 'right') return <Praise />;
    if (now.name === 'retry') {
      return (
        <p>
          <Toned tone="caution">{retryText(now.verdict)}</Toned>
        </p>
      );
    }
    if (hinted.value) {
      return (
        <div
          class="hint"
          tabIndex={0}
          role="group"
          aria-label={`${plural(words.length, 'word')} that fit`}
        >
          <Words words={words} limit={70} />
        </div>
      );
    }
    return (
      <button class="text-button" onClick={showHint} disabled={now.name !== 'asking'}>
        <u>Hint: the words that fit</u> (the card will come back)
      </button>
    );
  };

  return (
    <Stage
      prompt={[
        <Question>What's the next guess?</Question>,
        board,
        <div class="note">{note()}</div>,
      ]}
    >
      {now.name === 'judging' && isSlow(now.task) ? (
        <Unjudged task={now.task} onDone={onDone}>
          <CourseRule node={node} expected={expected} />
        </Unjudged>
      ) : (
        <Keyboard alphabet={alphabet} states={keys} onLetter={guess} />
      )}
    </Stage>
  );
}
