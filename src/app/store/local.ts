import { signal, type Signal } from '@preact/signals';
import { type Companion, type LocalKey, readLocal } from '../../storage/local';
import { companionOfChange, unsaved } from './outbox';

/** Games and drafts that this page has opened. Every tab sees the same value of each. */
const followed = new Map<string, Signal<unknown>>();

export function pendingLocals(): Companion[] {
  return unsaved.peek().flatMap((change) => companionOfChange(change) ?? []);
}

export function loadLocal(key: LocalKey): Promise<unknown> {
  const waiting = pendingLocals().findLast((companion) => companion.key === key);
  return waiting ? Promise.resolve(waiting.value) : readLocal(key);
}

export async function reloadLocal(key: LocalKey): Promise<void> {
  const local = followed.get(key);
  if (!local) return;
  const before = local.peek();
  const value = await loadLocal(key);
  // A move made here in the meantime is the later one.
  if (local.peek() === before) local.value = value;
}

/** The value under a key, which follows the changes that other tabs make. */
export async function followLocal(key: LocalKey): Promise<Signal<unknown>> {
  if (!followed.has(key)) followed.set(key, signal());
  await reloadLocal(key);
  return followed.get(key)!;
}
