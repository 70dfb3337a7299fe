import type { JSX } from 'preact';
import { periodsOf, trendOf } from '../../../training/history/trend';
import { countsOf } from '../../../training/schedule/counts';
import { describePeriod, describeTrend, nameTrend } from '../../../wording/trend';
import { nameDay } from '../../components/dates';
import { Bars, type Bar } from '../../components/page/Bars';
import { Toned } from '../../components/page/Toned';
import type { Past } from './spans';

const WEEK = 7;
const MAX_BARS = 13;

/** Day by day until there are two weeks, and then in whole weeks. */
function barsOf({ study: { today }, span, days }: Past): Bar[] {
  const known = today - Math.min(today, days[0]!.day) + 1;
  const length = Math.min(span.days, known);
  const width = known < 2 * WEEK ? 1 : WEEK * Math.ceil(length / WEEK / MAX_BARS);
  return periodsOf(days, today - length + 1, today, width).map((period) => {
    const { first, last, tries, missedPositions, missedWords } = period;
    const [from, to] = [nameDay(first, today), nameDay(last, today)];
    return {
      label: first === last ? to : `from ${from}`,
      width: (last - first + 1) / width,
      text: `${first === last ? to : `${from} to ${to}`}: ${describePeriod(period)}`,
      parts:
        tries > 0 ? [missedPositions, missedWords].map((misses) => (100 * misses) / tries) : [],
    };
  });
}

export function Improving({ past }: { past: Past }): JSX.Element {
  const trend = trendOf(past.days, past.study.today);
  const { change } = trend;
  const { positions, words } = countsOf(past.study);
  return (
    <section class="panel">
      <h2>
        {change === 'fewer' || change === 'more' ? (
          <Toned tone={change === 'fewer' ? 'right' : 'caution'}>{nameTrend(trend)}</Toned>
        ) : (
          nameTrend(trend)
        )}
      </h2>
      <p class="muted">{describeTrend(trend)}</p>
      <Bars
        title="Missed in 100 cards"
        bars={barsOf(past)}
        series={positions.total * words.total > 0 ? ['positions', 'words'] : []}
      />
    </section>
  );
}
