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

export async function openDraft<Content>(name: string): Promise<Draft<Content>> {
  const key = `draft:${name}`;
  const stored = await followLocal(key);
  return {
    content: computed(() => (stored.value ?? null) as Content | null),
    keep: (next) => void saveLocal(key, (stored.value = next)),
    finish: () => ({ key, value: (stored.value = null) }),
  };
}
