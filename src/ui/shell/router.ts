import { computed, signal } from '@preact/signals';

const hash = signal(location.hash);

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

/** What a link says besides its route. It begins with the deck, for links that make sense in one only. */
export const query = computed(
  () => new URLSearchParams(/\?(deck=.*[\p{L}\d])/u.exec(hash.value)?.[1]),
);

export function href(...parts: string[]): string {
  return `#/${parts.filter(Boolean).map(encodeURIComponent).join('/')}`;
}

export function deckHref(deck: string, ...parts: string[]): string {
  return `${href(...parts)}?deck=${deck}`;
}

export const TAB_ROUTES = ['', 'play', 'explore', 'progress'] as const;

/** A browser that has forgotten the older entries ignores a request to go back to them. */
const UNWIND_MS = 500;

/** The routes that Back leads through, oldest first. Each history entry holds its own. */
let trail: string[] = [];
let unwinding: { arrive: () => void; timer: ReturnType<typeof setTimeout> } | undefined;

function storedTrail(): string[] | undefined {
  return (history.state as { trail?: string[] } | null)?.trail;
}

function write(method: 'pushState' | 'replaceState', target: string, below: string[]): void {
  history[method]({ trail: (trail = below) }, '', target);
}

function push(target: string): void {
  write('pushState', target, [...trail, location.hash]);
}

/** Goes back to the entry at this depth, and changes the screen only once `arrive` has run there. */
function unwind(depth: number, arrive: () => void): void {
  const finish = (): void => {
    clearTimeout(unwinding?.timer);
    unwinding = undefined;
    arrive();
    hash.value = location.hash;
  };
  if (unwinding) return void (unwinding.arrive = finish);
  if (depth === trail.length) return finish();
  unwinding = { arrive: finish, timer: setTimeout(() => unwinding?.arrive(), UNWIND_MS) };
  history.go(depth - trail.length);
}

function isTabTop(target: string): boolean {
  return TAB_ROUTES.some((route) => href(route) === target);
}

/** As in an installed app, Back from the top of a tab goes to Today, and from Today it leaves. */
function openTab(target: string): void {
  unwind(0, () => {
    write('replaceState', href(), []);
    if (target !== href()) push(target);
  });
}

export function go(target: string): void {
  if (isTabTop(target)) openTab(target);
  else unwind(trail.length, () => push(target));
}

/** Leaves no trace of the present screen for the back button. */
export function replace(target: string): void {
  if (isTabTop(target)) openTab(target);
  else unwind(trail.length, () => write('replaceState', target, trail));
}

/** Up to a screen that contains this one: by going back, if that is where the user came from. */
export function goUp(target: string): void {
  const depth = trail.lastIndexOf(target);
  if (depth < 0 || isTabTop(target)) replace(target);
  else unwind(depth, () => write('replaceState', target, trail));
}

/** To the screen that led here. Someone who came by a link goes to `parent`. */
export function goBack(parent = href()): void {
  goUp(trail.at(-1) || parent);
}

const WAYS_TO_GO: Record<string, (target: string) => void> = { up: goUp, back: goBack, replace };

/** A link's `data-go` may name one of the `WAYS_TO_GO`. */
export function followLinks(): void {
  const arrived = (): void => {
    const stored = storedTrail();
    write('replaceState', location.href, stored ?? [...trail, hash.value]);
    if (stored && unwinding) return unwinding.arrive();
    clearTimeout(unwinding?.timer);
    unwinding = undefined;
    hash.value = location.hash;
  };
  addEventListener('popstate', arrived);
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest?.('a');
    const target = link?.getAttribute('href');
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!target?.startsWith('#/') || elsewhere || event.defaultPrevented) return;
    event.preventDefault();
    const follow = WAYS_TO_GO[link!.dataset.go ?? ''] ?? go;
    follow(target);
  });
  const stored = storedTrail();
  if (!stored && isTabTop(location.hash)) openTab(location.hash);
  else write('replaceState', location.href, stored ?? []);
}
