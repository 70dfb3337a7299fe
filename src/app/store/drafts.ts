import { signal, type ReadonlySignal } from '@preact/signals';
import type { Companion } from '../../storage/local';
import { saveLocal } from './outbox';
import { loadLocal } from './pending';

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
  const content = signal(((await loadLocal(key)) ?? null) as Content | null);
  return {
    content,
    keep: (next) => void saveLocal(key, (content.value = next)),
    finish: () => ({ key, value: (content.value = null) }),
  };
}
