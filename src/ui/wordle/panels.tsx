import type { ComponentChildren, JSX } from 'preact';
import type { GradedGame } from '../../app/wordle/grades';
import { groupBy, range } from '../../collections';
import type { WordleCourse } from '../../games/wordle/course';
import { MAX_GUESSES } from '../../games/wordle/score';
import { plural } from '../../text';
import { Bars } from '../components/page/Bars';
import { Spinner } from '../components/tasks/TaskStatus';
import { Losses, useGrades } from './Losses';

export function ProgressLead({
  course,
  children,
}: {
  course: WordleCourse;
  children: ComponentChildren;
}): JSX.Element {
  const games = useGrades(course);
  if (!games) return <Spinner />;
  return (
    <>
      {games.length > 0 && [<Losses games={games} weeks={7} />, <Distribution games={games} />]}
      {children}
    </>
  );
}

/** How many games took each number of guesses, as Wordle itself shows. */
function Distribution({ games }: { games: GradedGame[] }): JSX.Element {
  const counts = groupBy(
    games.map(({ entry }) => entry),
    ({ outcome, guesses }) => (outcome === 'won' ? String(guesses.length) : 'none'),
  );
  const bars = [...range(MAX_GUESSES).map((index) => String(index + 1)), 'none'].map((label) => {
    const count = counts.get(label)?.length ?? 0;
    return {
      label,
      text: `${label === 'none' ? 'not won' : `won in ${label}`}: ${plural(count, 'game')}`,
      parts: [count],
    };
  });
  return (
    <section class="panel">
      <h2>Guess distribution</h2>
      <Bars title="All your games, by the guess that won them" bars={bars} />
    </section>
  );
}
