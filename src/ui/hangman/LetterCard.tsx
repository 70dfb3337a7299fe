import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ask, prepareSolver } from '../../app/hangman/solve';
import { startTask } from '../../app/task';
import type { Task } from '../../app/task';
import { attemptOf } from '../../course';
import type { HangmanCourse } from '../../games/hangman/course';
import { isAllBlank, namePattern } from '../../games/hangman/describe';
import { orderAt } from '../../games/hangman/tree';
import type { TreeNode } from '../../games/hangman/tree';
import { outcomeOf } from '../../games/hangman/verdict';
import type { Verdict } from '../../games/hangman/verdict';
import { plural } from '../../text';
import { announce } from '../announce';
import { Keyboard } from '../components/Keyboard';
import { Feedback, Praise, Question, Stage, Toned, useMoveOn } from '../components/Stage';
import { isSlow, TaskStatus } from '../components/TaskStatus';
import { Words } from '../components/Words';
import type { CardProps } from '../game';
import { Board, keyStates, Letter, Pattern } from './Board';
import { Explanation, headlineOf, toneOf } from './Explanation';

type Phase =
  | { name: 'asking' }
  | { name: 'judging'; task: Task<void> }
  | { name: 'retry'; verdict: Verdict }
  | { name: 'right' }
  | { name: 'explained'; verdict: Verdict };

interface Props extends CardProps<HangmanCourse> {
  node: TreeNode;
  expected: string;
}

function offCourseText({ guess, rival }: Verdict): string {
  const praise = guess.worstCase.upper < rival.worstCase.upper ? 'Better' : 'As good';
  return `${praise} with perfect play, but it leaves your course`;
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

export function LetterCard({ course, node, expected, onAttempt, onDone }: Props): JSX.Element {
  const { position, words } = node;
  const { lives, alphabet } = course;
  const phase = useSignal<Phase>({ name: 'asking' });
  const hinted = useSignal(false);
  const now = phase.value;
  useMoveOn(now.name === 'right', onDone);
  useEffect(() => prepareSolver({ position, words, lives, letter: expected }), []);
  useEffect(() => (now.name === 'judging' ? now.task.cancel : undefined), [now]);

  const guess = (letter: string): void => {
    const { name } = phase.value;
    if (name !== 'asking' && name !== 'retry') return;
    if (letter === expected) {
      onAttempt(attemptOf('right', [letter]));
      announce('Right');
      phase.value = { name: 'right' };
      return;
    }
    const task = startTask(async (job) => {
      const verdict = await ask('judge', { position, words, lives, letter, rival: expected }, job);
      const outcome = outcomeOf(verdict);
      onAttempt(attemptOf(outcome, [letter]));
      const again = outcome === 'off-course' && name === 'asking' && !hinted.value;
      if (again) announce(`${offCourseText(verdict)}. One more try.`);
      phase.value = { name: again ? 'retry' : 'explained', verdict };
    });
    phase.value = { name: 'judging', task };
  };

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
          <Toned tone="caution">{offCourseText(now.verdict)}. One more try.</Toned>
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
        <TaskStatus task={now.task} />
      ) : (
        <Keyboard alphabet={alphabet} states={keys} onLetter={guess} />
      )}
    </Stage>
  );
}
