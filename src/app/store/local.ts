/** Rounds, games and drafts in progress. Every tab sees the same value of each. */

import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { readLocal, type LocalKey, type LocalRecord, type LocalValue } from '../../storage/local';
import type { Write } from '../../storage/writes';
import { writesOfType } from './queue';

const followed = new Map<LocalKey, Signal<unknown>>();

/** The last value that came from the database, and so perhaps from another tab, with the one before it. */
export const reloaded = signal<{ key: LocalKey; before: unknown } | null>(null);

/** Undefined removes the key. */
export function localWrite<Key extends LocalKey>(key: Key, value: LocalValue<Key>): Write {
  return { type: 'local', key, value };
}

export function loadLocal(key: LocalKey): Promise<unknown> {
  const waiting = writesOfType('local').findLast((write) => write.key === key);
  return waiting ? Promise.resolve(waiting.value) : readLocal(key);
}

/** It holds nothing until it has been followed or written. */
export function localSignal(key: LocalKey): ReadonlySignal<unknown> {
  if (!followed.has(key)) followed.set(key, signal());
  return followed.get(key)!;
}

export function showLocal({ key, value }: LocalRecord): void {
  const local = followed.get(key);
  if (local) local.value = value;
}

export async function reloadLocal(key: LocalKey): Promise<void> {
  const local = followed.get(key);
  if (!local) return;
  const before = local.peek();
  const value = await loadLocal(key);
  // A move made here in the meantime is the later one.
  if (local.peek() !== before) return;
  local.value = value;
  reloaded.value = { key, before };
}

/** After a merge, which clears what it outdates. */
export async function reloadLocals(): Promise<void> {
  await Promise.all([...followed.keys()].map(reloadLocal));
}

export async function followLocal(key: LocalKey): Promise<ReadonlySignal<unknown>> {
  const local = localSignal(key);
  await reloadLocal(key);
  return local;
}
