import { transact } from './database';
import type { AnyTransaction, Setting } from './schema';
import { membersOf } from './setting-kinds';

export type Settings = Record<string, Setting>;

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

/** A setting after a change. A set notes each member that came or went, for merges to go by. */
export function changed(
  before: Setting | undefined,
  key: string,
  value: unknown,
  time: number,
): Setting {
  const changedAt = laterThan(before, time);
  const [old, now] = [membersOf(key, before?.value), membersOf(key, value)];
  const marks = [...old, ...now]
    .filter((member) => old.includes(member) !== now.includes(member))
    .map((member) => [member, changedAt] as const);
  return {
    ...before,
    value,
    changedAt,
    ...(marks.length > 0 && { marks: { ...before?.marks, ...Object.fromEntries(marks) } }),
  };
}

export function writeSetting(key: string, value: unknown, time: number): Promise<void> {
  return transact(['settings'], 'readwrite', async (transaction) => {
    const store = transaction.objectStore('settings');
    await store.put(changed(await store.get(key), key, value, time), key);
  });
}
