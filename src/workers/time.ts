import type { TimeUp } from '../games/effort';

const REPORT_INTERVAL_MS = 150;

export function deadlineIn(milliseconds: number): TimeUp {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}

/** Solvers report far more often than a page can usefully paint. */
export function throttled<Value>(report: (value: Value) => unknown): (value: Value) => void {
  let last = -Infinity;
  return (value) => {
    if (performance.now() - last < REPORT_INTERVAL_MS) return;
    last = performance.now();
    report(value);
  };
}

export function secondsLeftOf(seconds: number): () => number {
  const start = performance.now();
  return () => seconds - (performance.now() - start) / 1000;
}
