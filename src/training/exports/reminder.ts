import { range } from '../../collections';
import { formatDay, type Day } from '../days';

export interface Reminder {
  id: string;
  /** When the file is made. */
  now: number;
  title: string;
  firstDay: Day;
  /** Without one, the reminder never ends. */
  lastDay?: Day;
  /** HH:MM, by the wall clock in `zone`. */
  time: string;
  zone: Zone;
}

export interface Zone {
  /** As in Europe/Berlin. */
  name: string;
  /** Minutes east of UTC at an instant. */
  offsetAt: (time: number) => number;
}

const MAX_LINE_BYTES = 75;
const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
/** How far ahead the zone's changes of clock are written out. */
const ZONE_DAYS = 5 * 366;

function escapeText(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\p{Cc}+/gu, ' ');
}

/** RFC 5545 counts a line in bytes, and a fold must not split a character. */
function fold(line: string): string {
  const encoder = new TextEncoder();
  const parts = [''];
  for (const character of line) {
    if (encoder.encode(parts.at(-1) + character).length > MAX_LINE_BYTES) parts.push(' ');
    parts[parts.length - 1] += character;
  }
  return parts.join('\r\n');
}

function digits(text: string): string {
  return text.replace(/[-:]|\.\d+/g, '');
}

function formatOffset(minutes: number): string {
  const size = Math.abs(minutes);
  return `${minutes < 0 ? '-' : '+'}${String(100 * Math.floor(size / 60) + (size % 60)).padStart(4, '0')}`;
}

/** A named zone must be spelled out too, for calendars that do not know its name. */
function zoneLines({ name, offsetAt }: Zone, firstDay: Day): string[] {
  const offsetOf = (minute: number): number => offsetAt(minute * MINUTE_MS);
  const period = (minute: number): string[] => {
    const [from, to] = [offsetOf(minute - 1), offsetOf(minute)];
    const kind = to > from ? 'DAYLIGHT' : 'STANDARD';
    return [
      `BEGIN:${kind}`,
      `DTSTART:${digits(new Date((minute + from) * MINUTE_MS).toISOString()).slice(0, -1)}`,
      `TZOFFSETFROM:${formatOffset(from)}`,
      `TZOFFSETTO:${formatOffset(to)}`,
      `END:${kind}`,
    ];
  };
  const start = (firstDay - 2) * DAY_MINUTES;
  const changes = range(ZONE_DAYS)
    .map((day) => start + day * DAY_MINUTES)
    .filter((minute) => offsetOf(minute) !== offsetOf(minute + DAY_MINUTES))
    .map(
      (minute) =>
        minute +
        range(DAY_MINUTES + 1).find((later) => offsetOf(minute + later) !== offsetOf(minute))!,
    );
  return [
    'BEGIN:VTIMEZONE',
    `TZID:${name}`,
    ...[start, ...changes].flatMap(period),
    'END:VTIMEZONE',
  ];
}

/** An iCalendar file, because no browser can schedule a notification offline. */
export function reminderFile({ id, now, title, firstDay, lastDay, time, zone }: Reminder): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//alasa nimi//EN',
    ...zoneLines(zone, firstDay),
    'BEGIN:VEVENT',
    `UID:${id}`,
    `DTSTAMP:${digits(new Date(now).toISOString())}`,
    `DTSTART;TZID=${zone.name}:${digits(`${formatDay(firstDay)}T${time}:00`)}`,
    'DURATION:PT5M',
    `RRULE:FREQ=DAILY${lastDay === undefined ? '' : `;COUNT=${Math.max(1, lastDay - firstDay + 1)}`}`,
    `SUMMARY:${escapeText(title)}`,
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    'TRIGGER:PT0S',
    `DESCRIPTION:${escapeText(title)}`,
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join('');
}
