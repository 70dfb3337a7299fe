import type { JSX } from 'preact';
import { loadList } from '../../../app/hangman/course';
import { pairTableFor, proofFor } from '../../../app/hangman/solve';
import { groupBy, sumBy } from '../../../collections';
import { TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { DEFAULT_LIVES } from '../../../games/hangman/rules/position';
import { RESERVED_WORDS } from '../../../games/hangman/rules/word-sets';
import type { OneOrder } from '../../../games/hangman/strategies/one-order';
import type { PairTable } from '../../../games/hangman/studies/pairs';
import type { Proof } from '../../../games/hangman/studies/proof';
import { formatNumber, joinList } from '../../../text';
import { useTask } from '../../components/hooks';
import { Facts, Table } from '../../components/page/Facts';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';
import { PunishingLine } from '../parts/Explanation';

function Enough({ proof, most }: { proof: Proof; most: number }): JSX.Element {
  return (
    <section class="panel">
      <h2>{most} mistakes are enough</h2>
      <p>
        At each position the solver weighs every letter against every reply. That gives a tree which
        finds all {sumBy(proof.lengths, ({ words }) => words)} words within these costs. It is the
        Optimal course.
      </p>
      <Table
        head={['Letters', 'Words', 'Worst case']}
        rows={proof.lengths.map(({ length, words, worstCase }) => [length, words, worstCase])}
      />
    </section>
  );
}

function NoFewer({ proof: { hardest }, most }: { proof: Proof; most: number }): JSX.Element {
  const byCost = [...groupBy(Object.entries(hardest.openings), ([, { upper }]) => upper)].sort(
    ([a], [b]) => a - b,
  );
  return (
    <section class="panel">
      <h2>{most - 1} are not</h2>
      <p>
        Words that differ in one letter can only be ruled out one at a time, and words of{' '}
        {hardest.length} letters have too many such neighbours. Whatever you open with, some word
        costs at least {most}:
      </p>
      <Facts
        rows={byCost.map(([cost, group]) => [
          group.map(([letter]) => letter).join(' '),
          `${cost} mistakes`,
        ])}
      />
      <PunishingLine verdict={hardest.verdict} />
    </section>
  );
}

function NoShorterList({ found: { letters, rivals } }: { found: OneOrder }): JSX.Element {
  return (
    <section class="panel">
      <h2>No list of {letters.length - 1} letters always wins</h2>
      <p>
        The solver tried every list of up to {letters.length} letters against every word. Each
        shorter list leaves some word on which careless guesses can lose. {rivals} lists of{' '}
        {letters.length} do not, and {letters.join(', ')} makes the fewest mistakes.
      </p>
    </section>
  );
}

function Sections({ proof }: { proof: Proof }): JSX.Element {
  const { lives, reserved, positions } = proof;
  const most = Math.max(...proof.lengths.map(({ worstCase }) => worstCase));
  const fatal = reserved.findIndex((costs) => costs.every((cost) => cost >= lives)) + 1;
  return (
    <>
      <section class="panel">
        <h2>A cheater gains nothing</h2>
        <p>
          A cheater must end on a word that fits every reply. So the game is, move for move, the one
          that an honest opponent would have played with that word. A course has a path for every
          word, and each path wins.
        </p>
        <p>
          Off the course it is another matter. Of the {formatNumber(positions.won + positions.lost)}{' '}
          positions that a game can be in, {formatNumber(positions.won)} are won for sure. In the
          other {formatNumber(positions.lost)}, a cheater beats you.
        </p>
      </section>
      <Enough proof={proof} most={most} />
      <NoFewer proof={proof} most={most} />
      {'letters' in proof.oneOrder && <NoShorterList found={proof.oneOrder} />}
      <section class="panel">
        <h2>The reserved words</h2>
        <p>
          When the strategy was published, {joinList(RESERVED_WORDS)} were kept for future use. su
          has since become a word, and u is now reserved in its place. Each of the four is one more
          word that ends in u, to be ruled out by itself.
          {fatal > 0 && ` With ${lives} lives, any ${fatal} of them end the sure win.`}
        </p>
        <Facts
          rows={reserved.map((costs, index) => [
            `With ${index + 1} of them`,
            `${joinList(costs.map(String), 'or')} mistakes`,
          ])}
        />
        <a class="button" href={href('courses', 'rules')}>
          Try it in House rules
        </a>
      </section>
    </>
  );
}

function Pairs({ table: { lengths, worstCases } }: { table: PairTable }): JSX.Element {
  const lost = lengths.flatMap((a, row) =>
    lengths.flatMap((b, column) =>
      a <= b && worstCases[row]![column]! >= DEFAULT_LIVES ? `${a} + ${b}` : [],
    ),
  );
  return (
    <section class="panel">
      <h2>Phrases</h2>
      <p>
        Six lives win every pair of words but those of {joinList(lost)} letters. The table has best
        play's most mistakes, by the lengths of the two words. No course covers phrases, and the six
        letters of One order do not carry over.
      </p>
      <Table
        head={[<span class="spoken">Letters</span>, ...lengths]}
        rows={lengths.map((length, row) => [
          <b>{length}</b>,
          ...worstCases[row]!.map((cost) =>
            cost >= DEFAULT_LIVES ? (
              <b>
                <u>{cost}</u>
              </b>
            ) : (
              cost
            ),
          ),
        ])}
      />
    </section>
  );
}

/** For toki pona, whatever the house rules. */
export function TokiPonaProof(): JSX.Element {
  const task = useTask(async (job) => proofFor((await loadList(TOKI_PONA_DECK)).words, job), []);
  const pairs = useTask(
    async (job) => pairTableFor((await loadList(TOKI_PONA_DECK)).words, job),
    [],
  );
  return (
    <>
      <p class="muted">The rest is under the standard rules, and is solved on this device.</p>
      <Await task={task}>{(proof) => <Sections proof={proof} />}</Await>
      {task.state.value.status === 'done' && (
        <Await task={pairs}>{(table) => <Pairs table={table} />}</Await>
      )}
    </>
  );
}
