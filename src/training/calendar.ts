import { localDay, type Day } from './days';

/** It turns at midnight, as Wordle's day does, and so hours before the app's own. */
export function calendarDay(time: number): Day {
  return localDay(new Date(time).setHours(12));
}
