import { transact } from './database';
import { type Marked, marksAfter } from './marks';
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

/** It has no members unless it is a set. */
export function markedSet(key: string, setting: Partial<Setting> = {}): Marked {
  const members = new Map(membersOf(key, setting.value).map((member) => [member, '']));
  return { members, marks: setting.marks };
}

/** A setting after a change. A set notes each member that came or went, for merges to go by. */
export function changed(
  before: Setting | undefined,
  key: string,
  value: unknown,
  time: number,
): Setting {
  const changedAt = laterThan(before, time);
  const marks = marksAfter(markedSet(key, before), markedSet(key, { value }).members, changedAt);
  return { ...before, value, changedAt, ...(marks && { marks }) };
}
