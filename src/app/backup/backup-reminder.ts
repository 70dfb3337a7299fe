import { countEntriesAfter } from '../../storage/history/caches';
import { readLocal, writeLocal } from '../../storage/local';
import { today } from '../clock';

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

const PUT_OFF_KEY = 'backupPutOff';
const PUT_OFF_DAYS = 7;

export async function isBackupDue(): Promise<boolean> {
  const [count, putOff] = await Promise.all([countNotBackedUp(), readLocal(PUT_OFF_KEY)]);
  const resting = typeof putOff === 'number' && Math.abs(today.value - putOff) < PUT_OFF_DAYS;
  return count >= MUCH_UNSAVED && !resting;
}

export async function putOffBackup(): Promise<void> {
  await writeLocal(PUT_OFF_KEY, today.value).catch(() => {});
}
