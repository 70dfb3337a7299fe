import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { judgeAtNode, prepareSolver } from '../../app/wordle/solve';
import { attemptOf } from '../../course';
import type { WordleCourse } from '../../games/wordle/course';
import type { TreeNode } from '../../games/wordle/tree';
import { HAIRS_BREADTH, lossOf, outcomeOf, type Verdict } from '../../games/wordle/verdict';
import { plural } from '../../text';
import { describeReturn } from '../../wording/round';
import { Words } from '../components/page/Words';
import { Feedback, Praise } from '../components/stage/Feedback';
import { useJudgedCard } from '../components/stage/judged-card';
import { Question, Stage } from '../components/stage/Stage';
import { Unjudged } from '../components/stage/Unjudged';
import { isSlow } from '../components/tasks/TaskStatus';
import type { CardProps } from '../game';
import { ShowWord } from '../word-games/ShowWord';
import { OpenRow, TileRow } from '../word-games/Tiles';
import { useTyping, WordKeyboard } from '../word-games/WordKeyboard';
import { Explanation, headlineOf, toneOf } from './Explanation';
import { flawOfGuess, keyStates } from './guesses';

function praiseOf(verdict: Verdict): string {
  const praise =
    lossOf(verdict) > 0
      ? `As good, within ${HAIRS_BREADTH} guesses`
      : `${verdict.guess.total < verdict.rival.total ? 'Even better' : 'As good'} with perfect play`;
  return `${praise}, but it leaves your course`;
}

function retryText(verdict: Verdict): string {
  return `${praiseOf(verdict)}. One more try.`;
}

function CourseWord({ node }: { node: TreeNode }): JSX.Element {
  return (
    <p>
      The course plays <b class="word">{node.word}</b>
    </p>
  );
}

function Explained({
  node,
  verdict,
  lastTry,
  onDone,
}: {
  node: TreeNode;
  lastTry: boolean;
  verdict?: Verdict;
  onDone: () => void;
}): JSX.Element {
  const judged = verdict && outcomeOf(verdict) !== 'off-course';
  return (
    <Feedback
      tone={judged ? toneOf(verdict) : 'caution'}
      headline={
        judged ? headlineOf(verdict) : verdict ? praiseOf(verdict) : describeReturn(lastTry)
      }
      onContinue={onDone}
    >
      <CourseWord node={node} />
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

export function WordCard(props: CardProps<WordleCourse>): JSX.Element {
  const { course, card, lastTry, onAttempt, onDone } = props;
  const node = card.prompt;
  const { rows } = node;
  const gaveUp = useSignal(false);
  const [now, guess] = useJudgedCard(props, {
    expected: node.word,
    judge: (word, job) => judgeAtNode(course, node, word, job),
    outcomeOf,
    retryText,
  });
  useEffect(() => prepareSolver(course), []);

  const entry = useTyping((word) => flawOfGuess(course, rows, word), guess);
  const giveUp = (): void => {
    onAttempt(attemptOf('hinted', []));
    gaveUp.value = true;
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
  if (now.name === 'explained' || gaveUp.value) {
    const verdict = now.name === 'explained' ? now.verdict : undefined;
    return (
      <Stage phase="explained" compact prompt={[<Question unseen>{question}</Question>, board()]}>
        <Explained node={node} verdict={verdict} lastTry={lastTry} onDone={onDone} />
      </Stage>
    );
  }

  const note = (): JSX.Element | false => {
    if (now.name === 'right') return <Praise aided={now.aided} />;
    if (now.name === 'judging')
      return (
        now.task.state.value.status === 'running' && (
          <p class="muted">Weighing it against best play…</p>
        )
      );
    const warning = entry.problem ?? (now.name === 'retry' && retryText(now.verdict));
    return <ShowWord warning={warning || undefined} onShow={giveUp} />;
  };
  const typed = now.name === 'right' ? node.word : now.name === 'judging' ? now.guess : entry.typed;
  return (
    <Stage
      prompt={[
        <Question>{question}</Question>,
        board(typed),
        <div class="note tall">{note()}</div>,
      ]}
    >
      {now.name === 'judging' && isSlow(now.task) ? (
        <Unjudged task={now.task} onDone={onDone}>
          <CourseWord node={node} />
        </Unjudged>
      ) : (
        <WordKeyboard entry={entry} states={keyStates(rows)} />
      )}
    </Stage>
  );
}
