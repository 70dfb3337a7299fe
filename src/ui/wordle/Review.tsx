import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { judge } from '../../app/wordle/solve';
import { faultOfRows, resultOf } from '../../games/wordle/clues';
import { cardsAt, teaches } from '../../games/wordle/course';
import type { WordleCourse } from '../../games/wordle/course';
import { answersLeft, isWin, rowKey } from '../../games/wordle/score';
import type { Row } from '../../games/wordle/score';
import { nodeAt } from '../../games/wordle/tree';
import type { Verdict } from '../../games/wordle/verdict';
import { formatNumber, plural } from '../../text';
import { describeFault } from '../../wording/wordle/faults';
import { Problem } from '../components/forms/Fields';
import { useTask } from '../components/hooks';
import { Icon } from '../components/page/Icon';
import { Page } from '../components/page/Page';
import { Toned } from '../components/page/Toned';
import { TaskStatus } from '../components/tasks/TaskStatus';
import { DrillButton } from '../screens/round/DrillButton';
import { href } from '../shell/router';
import { SmallRows } from '../word-games/Tiles';
import { Explanation, headlineOf, toneOf } from './Explanation';
import { exploreLink, faultOfGuess } from './guesses';
import '../components/play/review.css';

interface Props {
  course: WordleCourse;
  rows: Row[];
}

function Turn({ course, rows, verdict }: Props & { verdict: Verdict | undefined }): JSX.Element {
  const row = rows.at(-1)!;
  const before = rows.slice(0, -1);
  const node = nodeAt(course.root, before);
  const expected = node && teaches(course, node) ? node.word : undefined;
  const left = verdict && answersLeft(verdict.answers, [row]).length;
  return (
    <li class="turn spaced">
      <a class="turn-link" href={exploreLink(course, rows)}>
        <SmallRows rows={[row]} />
        {verdict && (
          <span class="muted">
            {isWin(row)
              ? `found among ${formatNumber(verdict.answers.length)}`
              : `${formatNumber(left!)} of ${formatNumber(verdict.answers.length)} left`}{' '}
            <Icon name="next" />
          </span>
        )}
      </a>
      {verdict && (
        <>
          <Toned tone={toneOf(verdict)}>{headlineOf(verdict)}</Toned>
          <Explanation verdict={verdict} />
        </>
      )}
      {expected && expected !== row.word && (
        <span class="muted">Your course plays {expected}.</span>
      )}
      {course.hard && <span class="muted">{faultOfGuess(course, before, row.word)}</span>}
    </li>
  );
}

function Turns({ course, rows }: Props): JSX.Element {
  const verdicts = useSignal<Record<number, Verdict>>({});
  const task = useTask(async (job) => {
    // The opener takes longest, so it goes last.
    for (const [done, turn] of [...[...rows.keys()].slice(1), 0].entries()) {
      job.report({ note: `Judging guess ${turn + 1}`, share: done / rows.length });
      const verdict = await judge(course, rows.slice(0, turn), rows[turn]!.word, job);
      verdicts.value = { ...verdicts.value, [turn]: verdict };
    }
  }, []);
  const strayed = rows.flatMap(({ word }, turn) => {
    const node = nodeAt(course.root, rows.slice(0, turn));
    return node && node.word !== word ? node : [];
  });
  return (
    <>
      <ol class="panel turns">
        {rows.map((_, turn) => (
          <Turn course={course} rows={rows.slice(0, turn + 1)} verdict={verdicts.value[turn]} />
        ))}
      </ol>
      <TaskStatus task={task} />
      <p class="muted">
        Expected guesses count the whole game, with best play after the word and every answer
        equally likely.
      </p>
      <DrillButton cards={cardsAt(course, strayed)}>Drill where you left the course</DrillButton>
    </>
  );
}

export function Review({ course, rows }: Props): JSX.Element {
  const fault = describeFault(faultOfRows(course.lists, rows));
  const result = {
    won: `Won in ${plural(rows.length, 'guess', 'guesses')}`,
    lost: 'Lost',
    open: 'Unfinished',
  }[resultOf(rows) ?? 'open'];
  return (
    <Page
      title="Review"
      back={href('play')}
      subtitle={!fault && `${result}${course.hard ? ' · hard mode' : ''}`}
    >
      {fault ? (
        <Problem>{fault}</Problem>
      ) : (
        <Turns key={`${course.id} ${rows.map(rowKey).join()}`} course={course} rows={rows} />
      )}
    </Page>
  );
}
