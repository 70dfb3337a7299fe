import { readLocal, writeLocal } from '../storage/local';
import { countEntriesAfter } from '../storage/log';

/** About a week of rounds. */
export const MUCH_UNSAVED = 200;

const KEY = 'backedUpTo';

async function backedUpTo(): Promise<number> {
  const order = await readLocal(KEY);
  return typeof order === 'number' ? order : -Infinity;
}

/** Entries in no backup that this device knows of, counted up to `MUCH_UNSAVED`. */
export async function countNotBackedUp(): Promise<number> {
  return countEntriesAfter(await backedUpTo(), MUCH_UNSAVED).catch(() => 0);
}

export async function noteBackup(highestOrder: number): Promise<void> {
  // An older backup, restored, takes nothing from a newer one.
  const order = Math.max(highestOrder, await backedUpTo());
  // The worst that a failure here can do is to bring the reminder early.
  await writeLocal(KEY, order).catch(() => {});
}
