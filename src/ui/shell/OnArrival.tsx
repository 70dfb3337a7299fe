import { useEffect } from 'preact/hooks';

/** For a route that only does something, and shows nothing. */
export function OnArrival({ run }: { run: () => void }): null {
  useEffect(run, []);
  return null;
}
