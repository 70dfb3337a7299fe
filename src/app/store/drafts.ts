import { computed, type ReadonlySignal } from '@preact/signals';
import type { Write } from '../../storage/writes';
import { followLocal, localWrite } from './local';
import { save } from './outbox';

/** What someone has typed and not yet finished with. It outlives the screen and the app. */
export interface Draft<Content> {
  content: ReadonlySignal<Content | null>;
  /** Null throws it away. */
  keep: (content: Content | null) => void;
  /** The write that throws it away, to be saved with what the caller has made of it. */
  finish: () => Write;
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
    keep: (next) => void save(localWrite(key, next)),
    finish: () => localWrite(key, null),
  };
}
