import { countEntriesAfter } from '../../storage/history/caches';
import { readLocal, writeLocal } from '../../storage/local';
import { today } from '../clock';

/** About a week of rounds. */
export const MUCH_UNSAVED = 200;
const PUT_OFF_DAYS = 7;

export async function backedUpTo(): Promise<number> {
  return (await readLocal('backedUpTo')) ?? -Infinity;
}

/** Entries in no backup that this device knows of, counted up to `MUCH_UNSAVED`. */
export async function countNotBackedUp(): Promise<number> {
  return countEntriesAfter(await backedUpTo(), MUCH_UNSAVED).catch(() => 0);
}

export async function setBackedUpTo(order: number): Promise<void> {
  // The worst that a failure here can do is to mistime the reminder.
  await writeLocal('backedUpTo', order).catch(() => {});
}

export async function isBackupDue(): Promise<boolean> {
  const [count, putOff = -Infinity] = await Promise.all([
    countNotBackedUp(),
    readLocal('backupPutOff'),
  ]);
  return count >= MUCH_UNSAVED && Math.abs(today.value - putOff) >= PUT_OFF_DAYS;
}

export async function putOffBackup(): Promise<void> {
  await writeLocal('backupPutOff', today.value).catch(() => {});
}
