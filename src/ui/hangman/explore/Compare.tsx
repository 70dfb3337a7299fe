import type { JSX } from 'preact';
import { comparisonOf } from '../../../app/hangman/solved';
import { range } from '../../../collections';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { Comparison, Player } from '../../../games/hangman/studies/compare';
import { formatNumber, percent, plural } from '../../../text';
import { hangmanText } from '../../../wording/hangman/course';
import { PLAYER_NAMES } from '../../../wording/hangman/solving';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Words } from '../../components/page/Words';
import { Await } from '../../components/tasks/TaskStatus';
import { href } from '../../shell/router';
import '../../components/page/figures.css';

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
      <dl class="facts">
        <div>
          <dt>Worst case</dt>
          <dd>{plural(worstCase, 'mistake')}</dd>
        </div>
        <div>
          <dt>Words won</dt>
          <dd>{percent(winRate)}</dd>
        </div>
      </dl>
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
  return (
    <section class="panel">
      <h2>How few words can misses leave?</h2>
      <p class="muted">
        Words of {plural(length, 'letter')} that still fit.{' '}
        {fewestProven
          ? 'The fewest are proven.'
          : 'The fewest are those found in time, not proven.'}
      </p>
      <table class="table">
        <thead>
          <tr>
            <th>Misses</th>
            <th>Most words</th>
            <th>Fewest possible</th>
          </tr>
        </thead>
        <tbody>
          {range(Math.max(greedyMisses.length, fewestWords.at(-1)!.letters.length)).map((index) => {
            const greedy = greedyMisses[index];
            const fewest = fewestWords.find(({ letters }) => letters.length === index + 1);
            return (
              <tr>
                <th scope="row">{index + 1}</th>
                <td>{greedy && [<b>{formatNumber(greedy.words)}</b>, ` ${greedy.letter}`]}</td>
                <td>
                  {fewest && [<b>{formatNumber(fewest.words)}</b>, ` ${fewest.letters.join(' ')}`]}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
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
