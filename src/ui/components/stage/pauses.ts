import { useEffect } from 'preact/hooks';
import { useSettled } from '../hooks';

/** The longest gap that phones still count as a double tap. */
export const DOUBLE_TAP_MS = 350;
/** Long enough to see "Right", and to absorb a second tap. */
export const RIGHT_PAUSE_MS = 650;

/** True for a moment after `phase` changes: the second half of a double tap must hit nothing. */
export function useSettling(phase?: unknown): boolean {
  return !useSettled(phase, DOUBLE_TAP_MS);
}

/** After a right answer the round moves on by itself. */
export function useMoveOn(right: boolean, onDone: () => void): void {
  useEffect(() => {
    if (!right) return;
    const timer = setTimeout(onDone, RIGHT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [right]);
}
