import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../collections';
import type { Comparison, Player } from '../../../games/hangman/studies/compare';
import { formatNumber, plural } from '../../../text';
import { PLAYER_NAMES } from '../../../wording/hangman/solving';
import { percent } from '../../../wording/phrasing';
import { Table } from '../../components/page/Facts';
import { Words } from '../../components/page/Words';

const PLAYERS: Player[] = ['fixedOrder', 'greedy', 'best'];

function FewestWords({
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
    <>
      <h3>How few words can misses leave?</h3>
      <p class="muted">
        Words of {plural(length, 'letter')} that still fit.{' '}
        {fewestProven
          ? 'The fewest are proven.'
          : 'The fewest are those found in time, not proven.'}
      </p>
      <Table head={['Misses', 'Most words', 'Fewest possible']} rows={range(most).map(rowOf)} />
    </>
  );
}

/** What counting letters achieves, beside a fixed order and best play. */
export function PlainRules({ result }: { result: Comparison }): JSX.Element {
  const { players, lives, order, proven, anyTie } = result;
  const { worstCase, winRate } = players.greedy;
  const rules = {
    fixedOrder: `always ${order.map(({ letter }) => letter).join(' ')}`,
    greedy: 'the letter that most fitting words have',
    best: proven
      ? 'a letter with the lowest worst case'
      : 'the best play found in time, not proven the best',
  };
  const isSure = anyTie !== undefined && anyTie < lives;
  return (
    <section class="panel">
      <h2>
        The letter that most fitting words have{' '}
        {isSure
          ? 'always wins'
          : `wins ${winRate === 1 ? 'every word' : `${percent(winRate)} of the words`}`}
      </h2>
      <p>
        Think of the words that fit, and guess the letter that most of them have.{' '}
        {isSure
          ? `However you break ties, that costs at most ${plural(anyTie, 'mistake')}.`
          : `With ties going to the later letter, that costs at most ${plural(worstCase, 'mistake')}.`}{' '}
        But counting is slow at the table, so a course has you learn the letters instead.
      </p>
      <Table
        head={['Way to guess', 'Most mistakes', 'Words won']}
        rows={PLAYERS.map((id) => [
          PLAYER_NAMES[id],
          players[id].worstCase,
          percent(players[id].winRate),
        ])}
      />
      <details>
        <summary>Each way, and its hardest words</summary>
        <div class="column">
          {PLAYERS.map((id) => [
            <p>
              <b>{PLAYER_NAMES[id]}</b>: {rules[id]}.
            </p>,
            <Words words={players[id].hardest.map(({ word }) => word)} />,
          ])}
          <FewestWords result={result} />
        </div>
      </details>
    </section>
  );
}
