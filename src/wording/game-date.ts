import { calendarDay } from '../training/calendar';
import { isDayText, parseDay } from '../training/days';

/** No game is older than this, and a year that is typed as 26 is the year 0026. */
const EARLIEST = '2000-01-01';

/** Why a game cannot have been played on this date, if it cannot. */
export function describeDateFlaw(date: string, now: number): string | undefined {
  if (!isDayText(date) || date < EARLIEST) return 'Give the whole date, with a year such as 2026.';
  return parseDay(date) > calendarDay(now) ? 'That day has not come yet.' : undefined;
}
