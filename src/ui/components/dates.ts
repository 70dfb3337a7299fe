import { formatDay, type Day } from '../../training/days';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** "12 Dec", with the year when that is not this one. */
export function nameDay(day: Day, today: Day): string {
  if (day === today) return 'today';
  const [year, month, date] = formatDay(day).split('-').map(Number);
  const thisYear = formatDay(today).startsWith(`${year}-`);
  return `${date} ${MONTHS[month! - 1]}${thisYear ? '' : ` ${year}`}`;
}

/** "today", or "on 12 Dec". */
export function onDay(day: Day, today: Day): string {
  return `${day === today ? '' : 'on '}${nameDay(day, today)}`;
}
