import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../collections';
import { allowedIn, type KilordleCourse } from '../../games/kilordle/course';
import { makePair, uncovered } from '../../games/kilordle/pairs';
import { UNIT, weigh, type Weights } from '../../games/kilordle/weights';
import { WORD_LENGTH } from '../../games/wordle/lists';
import { formatNumber } from '../../text';
import { alphabetOf } from '../../words/spelling/letters';
import { Table } from '../components/page/Facts';
import { Toned } from '../components/page/Toned';

function Check({ passed, children }: { passed: boolean; children: string }): JSX.Element {
  return (
    <li>
      <Toned tone={passed ? 'right' : 'wrong'}>
        {!passed && 'Not so: '}
        {children}
      </Toned>
    </li>
  );
}

function WeightTable({ weights, letters }: { weights: Weights; letters: string[] }): JSX.Element {
  const places = range(WORD_LENGTH).map((index) => index + 1);
  const cell = (weight: number | undefined): string =>
    weight === undefined ? '' : (weight / UNIT).toFixed(2);
  const rows = letters.map(
    (letter) => [letter, ...places.map((place) => cell(weights[makePair(place, letter)]))] as const,
  );
  return (
    <div class="weights">
      <Table head={['Place', ...places]} rows={rows} />
    </div>
  );
}

export function Proof({ course }: { course: KilordleCourse }): JSX.Element {
  const { id, cover, weights, lists, pairs } = course;
  const allowed = allowedIn(id, lists);
  const { total, heaviest, bound } = useMemo(() => weigh(weights, pairs, allowed), [course]);
  const covers =
    uncovered(pairs, cover).length === 0 && cover.every((word) => allowed.includes(word));
  const fewer = cover.length - 1;
  return (
    <>
      <section class="panel">
        <h2>Why {cover.length} words, and no fewer</h2>
        <p>
          The answers have {pairs.length} pairs of a place and a letter. To win every game, your
          words must have them all.
        </p>
        <p>
          Give each pair a weight, and let a word weigh as much as its five pairs. If no word weighs
          more than 1, then {fewer} words weigh at most {fewer}. If all the pairs together weigh
          more than that, {fewer} words cannot hold them.
        </p>
        <p class="muted">
          The weights come from a linear program, but you need not trust it: they are checked here,
          in whole numbers.
        </p>
      </section>
      <section class="panel">
        <h2>Checked just now, on this device</h2>
        <ul class="column">
          <Check
            passed={heaviest <= UNIT}
          >{`None of the ${formatNumber(allowed.length)} ${id === 'familiar' ? 'answers' : 'words'} weighs more than 1`}</Check>
          <Check
            passed={bound > fewer}
          >{`The ${pairs.length} weights sum to ${(total / UNIT).toFixed(3)}, more than ${fewer}`}</Check>
          <Check passed={covers}>{`The course's ${cover.length} words have every pair`}</Check>
        </ul>
        <details>
          <summary>The weights, rounded</summary>
          <WeightTable weights={weights} letters={alphabetOf(lists.answers)} />
        </details>
      </section>
    </>
  );
}
