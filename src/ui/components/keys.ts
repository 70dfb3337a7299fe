import { useLayoutEffect, useRef } from 'preact/hooks';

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
type Press = Pick<KeyboardEvent, 'key' | 'altKey' | 'ctrlKey' | 'metaKey'>;

/** Whether a key press is meant for the browser or the system. */
export function isShortcut({ key, altKey, ctrlKey, metaKey }: Press): boolean {
  // A Mac's Option types letters such as ç. So does AltGr, which reports itself as Ctrl and Alt.
  const typesLetter = altKey && (ctrlKey ? /^[^ -~]$/u : /^(?![a-z])\p{sc=Latin}$/iu).test(key);
  return metaKey || ((altKey || ctrlKey) && !typesLetter);
}
