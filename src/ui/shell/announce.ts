import { signal } from '@preact/signals';

/** The text of the app's one live region, which must exist before it has anything to say. */
export const announcement = signal('');

export function announce(text: string): void {
  // A region that does not change says nothing, even if the news is new.
  announcement.value = text === announcement.peek() ? `${text}\u00a0` : text;
}
