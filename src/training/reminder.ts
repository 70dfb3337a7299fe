import { formatDay } from './days';
import type { Day } from './days';

export interface Reminder {
  id: string;
  /** When the file is made. */
  now: number;
  title: string;
  firstDay: Day;
  /** Without one, the reminder never ends. */
  lastDay?: Day;
  /** HH:MM, by the wall clock wherever the phone is. */
  time: string;
}

const MAX_LINE_BYTES = 75;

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

/** An iCalendar file, because no browser can schedule a notification offline. */
export function reminderFile({ id, now, title, firstDay, lastDay, time }: Reminder): string {
  const digits = (text: string): string => text.replace(/[-:]|\.\d+/g, '');
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//alasa nimi//EN',
    'BEGIN:VEVENT',
    `UID:${id}`,
    `DTSTAMP:${digits(new Date(now).toISOString())}`,
    `DTSTART:${digits(`${formatDay(firstDay)}T${time}:00`)}`,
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
