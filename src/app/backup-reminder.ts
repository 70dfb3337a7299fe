import { readLocal, writeLocal } from '../storage/local';
import { countEntriesAfter } from '../storage/log';

/** About a week of rounds. */
export const MUCH_UNSAVED = 200;

const KEY = 'backedUpTo';

/** Entries in no backup that this device knows of, counted up to `MUCH_UNSAVED`. */
export async function countNotBackedUp(): Promise<number> {
  const order = await readLocal(KEY);
  return countEntriesAfter(typeof order === 'number' ? order : -Infinity, MUCH_UNSAVED).catch(
    () => 0,
  );
}

export function noteBackup(highestOrder: number): Promise<void> {
  return writeLocal(KEY, highestOrder);
}
