import type { JSX } from 'preact';
import { today } from '../../app/clock';
import { loadDayTotals } from '../../app/history';
import { revision } from '../../app/stored';
import { plural } from '../../text';
import { countsOf, periodsOf, troubleSpots } from '../../training/statistics';
import { Page } from '../components/Page';
import { Await } from '../components/TaskStatus';
import { nameDay } from '../dates';
import type { ScreenProps } from '../game';
import { useTask } from '../hooks';
import { Chart } from '../progress/Chart';
import '../styles/progress.css';

export function Progress({ course }: ScreenProps): JSX.Element {
  const task = useTask(() => loadDayTotals(course.deck), [course, revision.value]);
  const now = today.value;
  return (
    <Page wide title="Progress" subtitle={course.deckName}>
      <Await task={task}>
        {(days) => {
          const { answers, misses } = countsOf(days);
          if (answers === 0)
            return <p class="panel">Your answers will appear here after your first round.</p>;
          return (
            <>
              <Chart
                title="Mistakes per 100 answers"
                summary={`${plural(misses, 'mistake')} in ${plural(answers, 'answer')}`}
                kind="line"
                points={periodsOf(days, now - 13, now, 1).map((own) => ({
                  label: nameDay(own.last, now),
                  value: own.answers > 0 ? (100 * own.misses) / own.answers : null,
                  text: `${own.misses} in ${plural(own.answers, 'answer')}`,
                }))}
              />
              <section class="panel">
                <h2>Trouble spots</h2>
                {troubleSpots(course.cards, days, now).map(({ card, misses: times }) => (
                  <p>
                    {card.title} {card.detail}: {times}×
                  </p>
                ))}
              </section>
            </>
          );
        }}
      </Await>
    </Page>
  );
}
