import type { JSX } from 'preact';
import { groupBy, range } from '../../collections';
import type { WordleCourse } from '../../games/wordle/course';
import { MAX_GUESSES } from '../../games/wordle/score';
import { plural } from '../../text';
import { Bars } from '../components/page/Bars';
import { useGames } from '../components/play/PastGames';
import { Losses, useGrades } from './Losses';

export function ProgressPanel({ course }: { course: WordleCourse }): JSX.Element {
  const graded = useGrades(course);
  return (
    <>
      {graded && graded.games.length + graded.waiting > 0 && <Losses graded={graded} weeks={7} />}
      <Distribution course={course} />
    </>
  );
}

/** How many games took each number of guesses, as Wordle itself shows. */
function Distribution({ course }: { course: WordleCourse }): JSX.Element | null {
  const state = useGames(course).state.value;
  if (state.status !== 'done' || state.value.length === 0) return null;
  const counts = groupBy(state.value, ({ outcome, guesses }) =>
    outcome === 'won' ? String(guesses.length) : 'none',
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
