import { signal } from '@preact/signals';
import { formatDay, localDay } from '../training/days';

const CHECK_MS = 20_000;
/** Longer than this, and the phone was put down. */
const MAX_THINKING_MS = 120_000;

export const today = signal(localDay(Date.now()));

export function checkDay(): void {
  today.value = localDay(Date.now());
}

export function followClock(): void {
  setInterval(checkDay, CHECK_MS);
  document.addEventListener('visibilitychange', checkDay);
}

/** Whole milliseconds since a reading of performance.now(). */
export function timeSpentSince(start: number): number {
  return Math.round(Math.min(MAX_THINKING_MS, performance.now() - start));
}

/** 128 random bits. crypto.randomUUID is absent over plain HTTP. */
export function randomId(): string {
  const parts = [...crypto.getRandomValues(new Uint32Array(4))];
  return parts.map((part) => part.toString(16).padStart(8, '0')).join('');
}

/** The fields that every log entry begins with. */
export function stamp(): { id: string; time: number; day: string } {
  const time = Date.now();
  today.value = localDay(time);
  return { id: randomId(), time, day: formatDay(today.value) };
}
