/** A local day, counted from 1 January 1970. The log spells it as YYYY-MM-DD. */
export type Day = number;

const DAY_MS = 86_400_000;
const DAY_TURNS_AT_HOUR = 4;

/** Goes by the wall clock, so a day of 23 or 25 hours still turns at 04:00. */
export function localDay(time: number): Day {
  const date = new Date(time);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return date.getHours() < DAY_TURNS_AT_HOUR ? day - 1 : day;
}

/** A day ahead is travel. More than that was a wrong clock, and counts as longest ago. */
export function daysSince(day: Day, today: Day): number {
  return day > today + 1 ? Infinity : Math.max(0, today - day);
}

export function formatDay(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function parseDay(text: string): Day {
  return Date.parse(text) / DAY_MS;
}

export function isDayText(text: unknown): text is string {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const day = parseDay(text);
  return Number.isInteger(day) && formatDay(day) === text;
}
