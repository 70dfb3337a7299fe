import type { ComponentChildren, JSX } from 'preact';
import { comparisonOf } from '../../../app/hangman/solved';
import { range } from '../../../collections';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { Comparison, Player } from '../../../games/hangman/studies/compare';
import { formatNumber, plural } from '../../../text';
import { hangmanText } from '../../../wording/hangman/course';
import { PLAYER_NAMES } from '../../../wording/hangman/solving';
import { percent } from '../../../wording/phrasing';
import { useTask } from '../../components/hooks';
import { Facts, Table } from '../../components/page/Facts';
import { Page } from '../../components/page/Page';
import { Words } from '../../components/page/Words';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';

function PlayerPanel({ result, id }: { result: Comparison; id: Player }): JSX.Element {
  const { worstCase, winRate, hardest } = result.players[id];
  const rules = {
    fixedOrder: `Always the same letters, commonest first: ${result.order.map(({ letter }) => letter).join(' ')}.`,
    greedy: 'The letter that most fitting words have.',
    best: result.proven
      ? 'A letter with the lowest worst case. No play has a lower one.'
      : 'The best play found in time. Its worst case is not proven the lowest.',
  };
  return (
    <section class="panel">
      <h2>{PLAYER_NAMES[id]}</h2>
      <p class="muted">{rules[id]}</p>
      <Facts
        rows={[
          ['Worst case', plural(worstCase, 'mistake')],
          ['Words won', percent(winRate)],
        ]}
      />
      <p class="muted">Hardest words</p>
      <Words words={hardest.map(({ word }) => word)} />
    </section>
  );
}

function Misses({
  result: { length, greedyMisses, fewestWords, fewestProven },
}: {
  result: Comparison;
}): JSX.Element | null {
  if (fewestWords.length === 0) return null;
  const most = Math.max(greedyMisses.length, fewestWords.at(-1)!.letters.length);
  const rowOf = (index: number): [number, ...ComponentChildren[]] => {
    const greedy = greedyMisses[index];
    const fewest = fewestWords.find(({ letters }) => letters.length === index + 1);
    return [
      index + 1,
      greedy && [<b>{formatNumber(greedy.words)}</b>, ` ${greedy.letter}`],
      fewest && [<b>{formatNumber(fewest.words)}</b>, ` ${fewest.letters.join(' ')}`],
    ];
  };
  return (
    <section class="panel">
      <h2>How few words can misses leave?</h2>
      <p class="muted">
        Words of {plural(length, 'letter')} that still fit.{' '}
        {fewestProven
          ? 'The fewest are proven.'
          : 'The fewest are those found in time, not proven.'}
      </p>
      <Table head={['Misses', 'Most words', 'Fewest possible']} rows={range(most).map(rowOf)} />
    </section>
  );
}

export function Compare({ course }: { course: HangmanCourse }): JSX.Element {
  const task = useTask((job) => comparisonOf(course, job), [course]);
  return (
    <Page
      title="Compare strategies"
      back={href('explore')}
      subtitle={`${hangmanText(course).deckName} · ${plural(course.lives, 'life', 'lives')}`}
    >
      <Await task={task}>
        {(result) => (
          <>
            <PlayerPanel result={result} id="fixedOrder" />
            <PlayerPanel result={result} id="greedy" />
            <PlayerPanel result={result} id="best" />
            <Misses result={result} />
          </>
        )}
      </Await>
    </Page>
  );
}
