import type { JSX } from 'preact';
import { sumBy } from '../../../collections';
import { formatNumber, plural } from '../../../text';
import { reviewsComingUp } from '../../../training/history/outlook';
import type { Period } from '../../../training/history/statistics';
import type { Study } from '../../../training/schedule/study';
import { nameDay } from '../../components/dates';
import { href } from '../../shell/router';
import { Chart } from './Chart';

const DAYS_AHEAD = 14;

interface Props {
  study: Study;
  periods: Period[];
}

function labelOf({ first, last }: Period, { today }: Study): { label: string; span: string } {
  const label = nameDay(last, today);
  return { label, span: first === last ? label : `${nameDay(first, today)} to ${label}` };
}

export function Mistakes({ study, periods }: Props): JSX.Element {
  const answers = sumBy(periods, (period) => period.answers);
  const misses = sumBy(periods, (period) => period.misses);
  return (
    <Chart
      title="Mistakes per 100 answers"
      summary={`${plural(misses, 'mistake')} in ${plural(answers, 'answer')}, counting hints and guesses off your course`}
      kind="line"
      points={periods.map((period) => {
        const rate = period.answers > 0 ? Math.round((100 * period.misses) / period.answers) : null;
        return {
          ...labelOf(period, study),
          value: rate,
          text: `${rate} (${formatNumber(period.misses)} in ${formatNumber(period.answers)})`,
        };
      })}
    />
  );
}

export function ComingUp({ study }: { study: Study }): JSX.Element {
  const counts = reviewsComingUp(study, DAYS_AHEAD);
  return (
    <Chart
      title="Reviews coming up"
      summary={`${counts[0]} today and ${counts[1]} tomorrow`}
      kind="bars"
      points={counts.map((value, ahead) => ({
        label: nameDay(study.today + ahead, study.today),
        value,
        text: plural(value, 'card'),
      }))}
    />
  );
}

export function Games({ study, periods }: Props): JSX.Element {
  const games = sumBy(periods, (period) => period.games);
  if (games === 0) {
    return (
      <section class="panel">
        <h2>Games won</h2>
        <p class="muted">
          No games in this time. <a href={href('play')}>Play one</a>
        </p>
      </section>
    );
  }
  return (
    <Chart
      title="Games won"
      summary={`You won ${formatNumber(sumBy(periods, ({ wins }) => wins))} of ${plural(games, 'game')}.`}
      kind="bars"
      points={periods.map((period) => ({
        ...labelOf(period, study),
        value: period.games || null,
        part: period.wins,
        text: `${period.wins} of ${period.games}`,
      }))}
    />
  );
}
