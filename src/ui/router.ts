import { signal } from '@preact/signals';

function readPath(): string[] {
  const parts = location.hash.replace(/^#\/?/, '').split('/').filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    // A link cut in the middle of an escape. The screen will say that it leads nowhere.
    return parts;
  }
}

/** The segments of the hash route: #/explore/unit/4 is ['explore', 'unit', '4']. */
export const path = signal(readPath());

addEventListener('hashchange', () => (path.value = readPath()));

export function href(...parts: string[]): string {
  return `#/${parts.filter(Boolean).map(encodeURIComponent).join('/')}`;
}

export function go(target: string): void {
  location.hash = target;
  path.value = readPath();
}

/** Leaves no trace of the present screen for the back button. */
export function replace(target: string): void {
  history.replaceState(null, '', target);
  path.value = readPath();
}
