import { readLocal, writeLocal } from '../../storage/local';
import { countEntriesAfter } from '../../storage/log';

/** About a week of rounds. */
export const MUCH_UNSAVED = 200;

const KEY = 'backedUpTo';

export async function backedUpTo(): Promise<number> {
  const order = await readLocal(KEY);
  return typeof order === 'number' ? order : -Infinity;
}

/** Entries in no backup that this device knows of, counted up to `MUCH_UNSAVED`. */
export async function countNotBackedUp(): Promise<number> {
  return countEntriesAfter(await backedUpTo(), MUCH_UNSAVED).catch(() => 0);
}

export async function setBackedUpTo(order: number): Promise<void> {
  // The worst that a failure here can do is to mistime the reminder.
  await writeLocal(KEY, order).catch(() => {});
}
