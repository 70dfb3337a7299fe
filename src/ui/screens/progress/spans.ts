import { loadDayTotals } from '../../../app/store/history';
import type { Job } from '../../../app/task';
import type { Mistake } from '../../../course';
import { daysSince, type Day } from '../../../training/days';
import { mistakesIn } from '../../../training/history/mistakes';
import type { DayTotals } from '../../../training/history/replay';
import type { Study } from '../../../training/schedule/study';
import { habitsFor, type OwnHabits } from '../../habits';

export const SPANS = [
  { route: '', name: '4 weeks', within: 'in the last 4 weeks', days: 28 },
  { route: 'quarter', name: '3 months', within: 'in the last 3 months', days: 91 },
  { route: 'all', name: 'All time', within: 'so far', days: Infinity },
];

export type Span = (typeof SPANS)[number];

export function spanAt(route = ''): Span {
  return SPANS.find((span) => span.route === route) ?? SPANS[0]!;
}

/** One learner's past, as far back as the chosen span goes. */
export interface Past {
  study: Study;
  span: Span;
  /** Of all time. */
  days: DayTotals[];
  inSpan: DayTotals[];
  mistakes: Mistake[];
  habits?: OwnHabits;
}

/** Not `< span.days`: all time must take in a wrong clock's days, which are endlessly long ago. */
export function isInSpan(day: Day, span: Span, { today }: Study): boolean {
  return daysSince(day, today) <= span.days - 1;
}

export async function loadPast(study: Study, span: Span, job: Job): Promise<Past> {
  const days = await loadDayTotals(study.course.deck);
  const inSpan = days.filter(({ day }) => isInSpan(day, span, study));
  const mistakes = mistakesIn(inSpan, study.today);
  const habits = await habitsFor(
    study,
    mistakes.flatMap(({ course }) => course ?? []),
    job,
  );
  return { study, span, days, inSpan, mistakes, habits };
}
