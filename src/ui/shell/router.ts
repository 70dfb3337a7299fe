import { computed, signal } from '@preact/signals';

const hash = signal(location.hash);

addEventListener('hashchange', () => (hash.value = location.hash));

/** The segments of the hash route: #/explore/unit/4 is ['explore', 'unit', '4']. */
export const path = computed(() => {
  const parts = hash.value
    .replace(/^#|\?deck=.*/g, '')
    .split('/')
    .filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    // A link cut in the middle of an escape. The screen will say that it leads nowhere.
    return parts;
  }
});

/** The deck that the route belongs to, for links that make sense in one deck only. */
export const linkedDeck = computed(() => /\?deck=(.+)/.exec(hash.value)?.[1] ?? null);

export function href(...parts: string[]): string {
  return `#/${parts.filter(Boolean).map(encodeURIComponent).join('/')}`;
}

export function deckHref(deck: string, ...parts: string[]): string {
  return `${href(...parts)}?deck=${deck}`;
}

export function go(target: string): void {
  location.hash = target;
  hash.value = location.hash;
}

/** Leaves no trace of the present screen for the back button. */
export function replace(target: string): void {
  history.replaceState(null, '', target);
  hash.value = location.hash;
}
