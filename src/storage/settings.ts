import { transact } from './database';
import type { AnyTransaction, Setting } from './schema';

export type Settings = Record<string, Setting>;

/** Settings under this prefix are the streak's days of rest, which nobody chose. */
export const REST_PREFIX = 'rest:';

export async function settingsIn(transaction: AnyTransaction): Promise<Settings> {
  const store = transaction.objectStore('settings');
  const [keys, settings] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(keys.map((key, index) => [key, settings[index]!]));
}

export function readSettings(): Promise<Settings> {
  return transact(['settings'], 'readonly', settingsIn);
}

/** A change always counts as later than the one it replaces, whatever the clock says. */
export function laterThan(replaced: { changedAt: number } | undefined, time: number): number {
  return Math.max(time, (replaced?.changedAt ?? 0) + 1);
}

export function writeSetting(key: string, value: unknown, time: number): Promise<void> {
  return transact(['settings'], 'readwrite', async (transaction) => {
    const store = transaction.objectStore('settings');
    const before = await store.get(key);
    await store.put({ ...before, value, changedAt: laterThan(before, time) }, key);
  });
}
