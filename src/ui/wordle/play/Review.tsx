import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { gradeOf, lucksOf, verdictsOf } from '../../../app/wordle/grades';
import { type Pool, poolFor, resultOf } from '../../../games/wordle/clues';
import { cardsAt, teaches, type WordleCourse } from '../../../games/wordle/course';
import { specOf } from '../../../games/wordle/course-id';
import { hardModeFlaw } from '../../../games/wordle/hard-mode';
import { type Luck, type Skill, skillOf } from '../../../games/wordle/play/review';
import { answersLeft, isWin, type Row, rowKey } from '../../../games/wordle/score';
import { nodeAt, type TreeNode } from '../../../games/wordle/tree';
import type { Verdict } from '../../../games/wordle/verdict';
import { formatNumber, plural } from '../../../text';
import {
  describeDeadEnd,
  describeFlaw,
  describeUnlisted,
  describeWidening,
} from '../../../wording/wordle/flaws';
import {
  describeCost,
  describeLuck,
  describeSkill,
  describeWholeGame,
} from '../../../wording/wordle/review';
import { CopyLink } from '../../components/forms/CopyLink';
import { Problem } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Icon } from '../../components/page/Icon';
import { Page } from '../../components/page/Page';
import { type Tone, Toned } from '../../components/page/Toned';
import { TaskStatus } from '../../components/tasks/TaskStatus';
import { DrillButton } from '../../screens/round/DrillButton';
import { href } from '../../shell/router';
import { SmallRows } from '../../word-games/Tiles';
import { exploreLink, reviewLink } from '../guesses';
import '../../components/play/review.css';

const SKILL_TONES: Record<Skill, Tone> = {
  best: 'right',
  close: 'right',
  good: 'right',
  loose: 'caution',
  mistake: 'caution',
  blunder: 'wrong',
};

interface Props {
  course: WordleCourse;
  rows: Row[];
}

interface ReviewProps extends Props {
  /** For a game whose rows do not show it. */
  answer?: string;
  /** In words. */
  date?: string;
  /** What follows the grades. */
  children?: ComponentChildren;
}

/** A course's words are for its own mode only. */
function taughtAt(course: WordleCourse, rows: readonly Row[]): TreeNode | undefined {
  const node = nodeAt(course.root, rows);
  return node && teaches(course, node) && specOf(course.id).hard === course.hard ? node : undefined;
}

function Grade({
  course,
  verdict,
  won,
}: {
  course: WordleCourse;
  verdict: Verdict;
  won: boolean;
}): JSX.Element {
  if (course.hard && hardModeFlaw(verdict.rows, verdict.guess.word))
    return <Toned tone="wrong">{verdict.guess.word}: not allowed</Toned>;
  const skill = describeSkill(verdict, !!course.best);
  const tone = SKILL_TONES[skillOf(verdict)];
  const cost = describeCost(verdict);
  return (
    <>
      <Toned tone={won ? 'right' : tone}>
        {verdict.guess.word}:{' '}
        {!won ? skill : tone === 'right' ? `${skill}, and the answer` : 'the answer'}
      </Toned>
      {cost && (
        <span>
          {won && tone !== 'right' && `By the odds, ${skill}. `}
          {cost}
        </span>
      )}
    </>
  );
}

function Turn({
  course,
  rows,
  verdict,
  luck,
}: Props & { verdict: Verdict | undefined; luck: Luck }): JSX.Element {
  const row = rows.at(-1)!;
  const before = rows.slice(0, -1);
  const expected = taughtAt(course, before)?.word;
  const notes = [
    verdict &&
      verdict.answers.length < luck.before &&
      `Graded among the ${formatNumber(verdict.answers.length)} likeliest.`,
    describeLuck(luck),
    expected && expected !== row.word && `Your course plays ${expected}.`,
    expected === row.word &&
      verdict &&
      SKILL_TONES[skillOf(verdict)] !== 'right' &&
      "It is your course's own word.",
    describeUnlisted(course.lists, row.word),
    course.hard && describeFlaw(hardModeFlaw(before, row.word)),
  ];
  return (
    <li class="turn spaced">
      <a class="turn-link" href={exploreLink(course, rows)}>
        <SmallRows rows={[row]} />
        <span class="muted">
          {isWin(row) ? 'found among' : `${formatNumber(luck.left)} left of`}{' '}
          {formatNumber(luck.before)} <Icon name="next" />
        </span>
      </a>
      {verdict && <Grade course={course} verdict={verdict} won={isWin(row)} />}
      <span class="muted">{notes.filter(Boolean).join(' ')}</span>
    </li>
  );
}

function Turns({
  course,
  rows,
  pool,
  answer,
  children,
}: ReviewProps & { pool: Pool }): JSX.Element {
  const lucks = useMemo(() => lucksOf(rows, pool), []);
  const task = useTask(
    async (job) => verdictsOf(await gradeOf(course, rows, answer, job), course.lists, rows, pool),
    [],
  );
  const state = task.state.value;
  const verdicts = state.status === 'done' ? state.value : [];
  // Each grade would push the rows below it from under the thumb.
  if (state.status === 'running') return <TaskStatus task={task} />;
  const strayed = rows.flatMap(({ word }, turn) => {
    const node = taughtAt(course, rows.slice(0, turn));
    return node && node.word !== word ? node : [];
  });
  return (
    <>
      <p class="whole-game" aria-live="polite">
        {state.status === 'done' && describeWholeGame(verdicts, lucks, course.hard)}
      </p>
      <ol class="panel turns">
        {rows.map((_, turn) => (
          <Turn
            course={course}
            rows={rows.slice(0, turn + 1)}
            verdict={verdicts[turn]}
            luck={lucks[turn]!}
          />
        ))}
      </ol>
      <TaskStatus task={task} />
      <p class="muted">A grade is for the choice, and not for the colours that it got.</p>
      <DrillButton cards={cardsAt(course, strayed)}>Drill where you left the course</DrillButton>
      {children}
    </>
  );
}

export function Review({
  course,
  rows,
  answer = rows.find(isWin)?.word,
  date,
  children,
}: ReviewProps): JSX.Element {
  const key = `${course.id} ${course.hard} ${rows.map(rowKey).join()} ${answer}`;
  const pool = useMemo(() => poolFor(course.lists, rows, answer), [key]);
  const flaw = useMemo(() => describeDeadEnd(rows, answersLeft(pool.words, rows)), [key]);
  const result = {
    won: `Won in ${plural(rows.length, 'guess', 'guesses')}`,
    lost: answer ? `Lost: it was ${answer}` : 'Lost',
    open: answer ? `Unfinished: it was ${answer}` : 'Unfinished',
  }[resultOf(rows) ?? 'open'];
  return (
    <Page
      title="Review"
      action={<CopyLink route={reviewLink(course, rows, answer)} />}
      back={href('play')}
      subtitle={!flaw && [result, course.hard && 'hard mode', date].filter(Boolean).join(' · ')}
    >
      {flaw ? (
        [<Problem>{flaw}</Problem>, children]
      ) : (
        <>
          {pool.widened && <p class="muted">{describeWidening(course.lists, answer)}</p>}
          <Turns key={key} course={course} rows={rows} pool={pool} answer={answer}>
            {children}
          </Turns>
        </>
      )}
    </Page>
  );
}
