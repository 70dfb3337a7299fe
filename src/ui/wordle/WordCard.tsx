import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { startTask } from '../../app/task';
import type { Task } from '../../app/task';
import { judgeAtNode, prepareSolver } from '../../app/wordle/solve';
import { attemptOf } from '../../course';
import type { WordleCourse } from '../../games/wordle/course';
import type { TreeNode } from '../../games/wordle/tree';
import { outcomeOf } from '../../games/wordle/verdict';
import type { Verdict } from '../../games/wordle/verdict';
import { plural } from '../../text';
import { announce } from '../announce';
import { Feedback, Praise, Question, Stage, Toned, useMoveOn } from '../components/Stage';
import { isSlow, TaskStatus } from '../components/TaskStatus';
import { Words } from '../components/Words';
import type { CardProps } from '../game';
import { Explanation, headlineOf, toneOf } from './Explanation';
import { faultOfGuess, keyStates } from './guesses';
import { OpenRow, TileRow } from './Tiles';
import { useEntry, WordKeyboard } from './WordKeyboard';

type Phase =
  | { name: 'asking' | 'retry' | 'right' }
  | { name: 'judging'; word: string; task: Task<void> }
  | { name: 'explained'; verdict?: Verdict };

const AS_GOOD = 'As good with perfect play, but it leaves your course';

function Explained({
  node,
  verdict,
  onDone,
}: {
  node: TreeNode;
  verdict?: Verdict;
  onDone: () => void;
}): JSX.Element {
  const judged = verdict && outcomeOf(verdict) !== 'off-course';
  return (
    <Feedback
      tone={judged ? toneOf(verdict) : 'caution'}
      headline={judged ? headlineOf(verdict) : verdict ? AS_GOOD : 'This card will come back'}
      onContinue={onDone}
    >
      <p>
        The course plays <b class="word">{node.word}</b>
      </p>
      {verdict && <Explanation verdict={verdict} />}
      {node.rows.length > 0 && (
        <>
          <p class="muted">{plural(node.answers.length, 'answer fits', 'answers fit')}:</p>
          <Words words={node.answers} limit={9} />
        </>
      )}
    </Feedback>
  );
}

export function WordCard({
  course,
  card: { prompt: node },
  onAttempt,
  onDone,
}: CardProps<WordleCourse>): JSX.Element {
  const { rows } = node;
  const phase = useSignal<Phase>({ name: 'asking' });
  const now = phase.value;
  useMoveOn(now.name === 'right', onDone);
  useEffect(() => prepareSolver(course), []);
  useEffect(() => (now.name === 'judging' ? now.task.cancel : undefined), [now]);

  const guess = (word: string): void => {
    const { name } = phase.value;
    if (name !== 'asking' && name !== 'retry') return;
    if (word === node.word) {
      onAttempt(attemptOf('right', [word]));
      announce('Right');
      phase.value = { name: 'right' };
      return;
    }
    const task = startTask(async (job) => {
      const verdict = await judgeAtNode(course, node, word, job);
      const outcome = outcomeOf(verdict);
      onAttempt(attemptOf(outcome, [word]));
      const again = outcome === 'off-course' && name === 'asking';
      if (again) announce(`${AS_GOOD}. One more try.`);
      phase.value = again ? { name: 'retry' } : { name: 'explained', verdict };
    });
    phase.value = { name: 'judging', word, task };
  };
  const entry = useEntry((word) => faultOfGuess(course, rows, word), guess);
  const giveUp = (): void => {
    onAttempt(attemptOf('hinted', []));
    phase.value = { name: 'explained' };
  };

  const question = rows.length > 0 ? "What's the next guess?" : "What's the opener?";
  const board = (typed?: string): JSX.Element => (
    <div id="board" class="tile-rows">
      {rows.map((row) => (
        <TileRow row={row} />
      ))}
      {typed !== undefined && <OpenRow typed={typed} />}
    </div>
  );
  if (now.name === 'explained') {
    return (
      <Stage phase="explained" compact prompt={[<Question unseen>{question}</Question>, board()]}>
        <Explained node={node} verdict={now.verdict} onDone={onDone} />
      </Stage>
    );
  }

  const note = (): JSX.Element => {
    if (now.name === 'right') return <Praise />;
    if (now.name === 'judging') return <p class="muted">Weighing it against best play…</p>;
    const warning = entry.problem ?? (now.name === 'retry' && `${AS_GOOD}. One more try.`);
    if (warning) return <Toned tone="caution">{warning}</Toned>;
    return (
      <button class="text-button" onClick={giveUp}>
        <u>Show the word</u> (the card will come back)
      </button>
    );
  };
  const typed = now.name === 'right' ? node.word : now.name === 'judging' ? now.word : entry.typed;
  return (
    <Stage
      prompt={[<Question>{question}</Question>, board(typed), <div class="note">{note()}</div>]}
    >
      {now.name === 'judging' && isSlow(now.task) ? (
        <TaskStatus task={now.task} />
      ) : (
        <WordKeyboard entry={entry} states={keyStates(rows)} />
      )}
    </Stage>
  );
}
