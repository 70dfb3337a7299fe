import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { letterCardsAt } from '../../../games/hangman/course/habits';
import { sheetRows, type TreeNode } from '../../../games/hangman/course/tree';
import { outcomeOnCard } from '../../../games/hangman/play/faults';
import { guessedLetters } from '../../../games/hangman/rules/position';
import type { Round } from '../../../training/schedule/rounds/round';
import { speakPattern } from '../../../wording/hangman/positions';
import { useAction } from '../../components/hooks';
import { Toned } from '../../components/page/Toned';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import type { SheetProps } from '../../game';
import { Pattern } from '../parts/Board';
import './sheet-from-memory.css';

const ROWS_SHOWN = 5;

interface Cell {
  id: string;
  node: TreeNode;
}

interface RowProps {
  cells: Cell[];
  /** The place of the letter that is asked now. Past the end for a row that is done. */
  at: number;
  /** The wrong letter that a card was given. */
  givenFor: (id: string) => string | undefined;
}

function Row({ cells, at, givenFor }: RowProps): JSX.Element {
  const wrong = cells.flatMap(({ id }) => givenFor(id) ?? []);
  return (
    <li id={at < cells.length ? 'board' : undefined}>
      <Pattern position={cells[0]!.node.position} />
      <span class="chain">
        {cells.map(({ id, node }, place) =>
          givenFor(id) ? (
            <b class="missed">{node.letter}</b>
          ) : (
            <b class={place === at ? 'next' : undefined}>{place < at && node.letter}</b>
          ),
        )}
      </span>
      {wrong.length > 0 ? (
        <Toned tone="wrong">not {wrong.join(', ')}</Toned>
      ) : (
        at >= cells.length && (
          <Toned tone="right">
            <span class="spoken">right</span>
          </Toned>
        )
      )}
    </li>
  );
}

/** The rows that this round asks. Each ends with the last of its letters that is asked. */
function rowsOf(course: HangmanCourse, { steps }: Round): Cell[][] {
  const asked = new Set(steps.flatMap(({ id, sheet }) => (sheet ? id : [])));
  return sheetRows(course.roots)
    .map((nodes) =>
      letterCardsAt(course, nodes).map(({ id, prompt }) => ({ id, node: prompt.node })),
    )
    .map((cells) => cells.slice(0, cells.findLastIndex(({ id }) => asked.has(id)) + 1))
    .filter(({ length }) => length > 0);
}

/** After a wrong letter it waits for the right one, so that a slip cannot shift the letters after it. */
export function SheetFromMemory(props: SheetProps<HangmanCourse>): JSX.Element {
  const { course, card, round, showing, onAttempt, onProvisional, onDone } = props;
  const { position, words } = card.prompt.node;
  const expected = card.answer!;
  const rows = useMemo(() => rowsOf(course, round), [round.id]);
  const turn = useMemo(
    () => ({ isPassed: false, given: signal<string | undefined>(undefined) }),
    [showing],
  );
  // Letters can be typed faster than their answers are saved.
  const { current: typed } = useRef<string[]>([]);
  const [, startJudging] = useAction<void>();

  const miss = (letter: string): void => {
    typed.length = 0;
    turn.given.value = letter;
    onProvisional(attemptOf('costly', [letter]));
    const { lives, list } = course;
    const guess = { position, words, lives, letter, rival: expected, shape: list.shape };
    startJudging(async (job) =>
      onAttempt(attemptOf(outcomeOnCard(course, await ask('judge', guess, job)), [letter])),
    );
  };
  const takeTyped = (): void => {
    while (!turn.isPassed && typed.length > 0) {
      const letter = typed.shift()!;
      turn.isPassed = letter === expected;
      if (turn.given.value === undefined) {
        if (turn.isPassed) onAttempt(attemptOf('right', [letter]));
        else if (!guessedLetters(position).has(letter)) miss(letter);
      }
      if (turn.isPassed) onDone();
    }
  };
  useLayoutEffect(takeTyped, [turn]);

  const given = turn.given.value;
  const givenFor = (id: string): string | undefined =>
    id === card.id ? given : round.slips?.[id]?.[0]?.guess;
  const now = rows.findIndex((cells) => cells.some(({ id }) => id === card.id));
  const prompt = [
    <Question>Your sheet, from memory</Question>,
    <ol class="panel sheet-rows">
      {rows.slice(Math.max(0, now + 1 - ROWS_SHOWN), now + 1).map((cells) => (
        <Row
          key={cells[0]!.id}
          cells={cells}
          at={cells === rows[now] ? cells.findIndex(({ id }) => id === card.id) : Infinity}
          givenFor={givenFor}
        />
      ))}
    </ol>,
    <p class="note" aria-live="polite">
      {given ? (
        <span>
          Your course plays <b>{expected}</b>, not {given}. Tap it to go on.
        </span>
      ) : (
        <span class="muted">
          Row {now + 1} of {rows.length}: tap its chain, in order.
          <span class="spoken"> {speakPattern(rows[now]![0]!.node.position)}</span>
        </span>
      )}
    </p>,
  ];
  return (
    <Stage prompt={prompt}>
      <Keyboard
        reusable
        alphabet={course.alphabet}
        states={given ? new Map([[expected, 'lit']]) : undefined}
        onLetter={(letter) => (typed.push(letter), takeTyped())}
      />
    </Stage>
  );
}
