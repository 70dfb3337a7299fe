import type { JSX } from 'preact';
import { groupBy, range } from '../../../collections';
import { plural } from '../../../text';
import { formatDay, type Day } from '../../../training/days';
import { nameDay, nameMonth } from '../../components/dates';
import { Figures } from './Chart';

const CELL = 12;
const TOP = 16;
const WEEKS = 26;

/** Day 0 was a Thursday; weeks begin on Monday. */
function weekOf(day: Day): number {
  return Math.floor((day + 3) / 7);
}

interface Props {
  practised: ReadonlySet<Day>;
  today: Day;
  /** Shows every half year that has a day of practice, not only the last. */
  allTime: boolean;
}

function HalfYear({
  practised,
  today,
  lastWeek,
}: Omit<Props, 'allTime'> & { lastWeek: number }): JSX.Element {
  const first = (lastWeek - WEEKS + 1) * 7 - 3;
  const days = range(WEEKS * 7)
    .map((offset) => first + offset)
    .filter((day) => day <= today);
  const left = (day: Day): number => Math.floor((day - first) / 7) * CELL;
  const dots = (wanted: boolean): string =>
    days
      .filter((day) => practised.has(day) === wanted)
      .map((day) => `M${left(day) + CELL / 2} ${TOP + (((day - first) % 7) + 0.5) * CELL}h0`)
      .join('');
  const months = days.filter(
    (day) => formatDay(day).endsWith('-01') && left(day) < (WEEKS - 2) * CELL,
  );
  return (
    <svg class="calendar" viewBox={`0 0 ${WEEKS * CELL} ${TOP + 7 * CELL}`} aria-hidden="true">
      {months.map((day) => (
        <text x={left(day)} y="10">
          {nameMonth(day) === 'Jan' ? formatDay(day).slice(0, 4) : nameMonth(day)}
        </text>
      ))}
      {/* The size of a dot says as much as its colour. */}
      <path class="idle" stroke-width="2.5" d={dots(false)} />
      <path stroke-width="10" d={dots(true)} />
    </svg>
  );
}

export function Calendar({ practised, today, allTime }: Props): JSX.Element {
  const days = [...practised].filter((day) => day <= today);
  const halves = allTime
    ? days.map((day) => Math.floor((weekOf(today) - weekOf(day)) / WEEKS))
    : [];
  return (
    <section class="panel">
      <h2>Days practised</h2>
      <p class="muted">
        {plural(days.length, 'day')}
        {days.length > 1 && ` since ${nameDay(days[0]!, today)}`}
      </p>
      {[...new Set([...halves, 0])].map((back) => (
        <HalfYear practised={practised} today={today} lastWeek={weekOf(today) - back * WEEKS} />
      ))}
      <Figures
        title="Days practised"
        rows={[...groupBy(days, (day) => `${nameMonth(day)} ${formatDay(day).slice(0, 4)}`)].map(
          ([month, inMonth]) => [
            month,
            inMonth.map((day) => Number(formatDay(day).slice(8))).join(', '),
          ],
        )}
      />
    </section>
  );
}
