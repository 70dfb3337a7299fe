import { computed, type ReadonlySignal } from '@preact/signals';
import type { Companion } from '../../storage/local';
import { followLocal } from './local';
import { saveLocal } from './outbox';

/** What someone has typed and not yet finished with. It outlives the screen and the app. */
export interface Draft<Content> {
  content: ReadonlySignal<Content | null>;
  /** Null throws it away. */
  keep: (content: Content | null) => void;
  /** Throws it away, in one write with what the caller has made of it. */
  finish: () => Companion;
}

/** `upgrade` brings what an earlier release kept up to date. */
export async function openDraft<Content>(
  name: string,
  upgrade = (stored: Content) => stored,
): Promise<Draft<Content>> {
  const key = `draft:${name}` as const;
  const stored = await followLocal(key);
  return {
    content: computed(() => (stored.value ? upgrade(stored.value as Content) : null)),
    keep: (next) => void saveLocal(key, (stored.value = next)),
    finish: () => ({ key, value: (stored.value = null) }),
  };
}
