import { useLayoutEffect, useRef } from 'preact/hooks';
import { isShortcut } from './shortcuts';

/** Hears plain key presses that are not meant for a text field or a dialog. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const typing = (event.target as Element).closest?.('input, textarea, select, dialog');
      if (!isShortcut(event) && !typing) latest.current(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
