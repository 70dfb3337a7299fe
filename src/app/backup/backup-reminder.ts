import { countNotBackedUp } from '../../storage/backup/backed-up';
import { readLocal } from '../../storage/local';
import { writeLocal } from '../../storage/local-store';
import { today } from '../clock';

/** About a week of rounds. */
export const MUCH_UNSAVED = 200;
const PUT_OFF_DAYS = 7;

export async function isBackupDue(): Promise<boolean> {
  const [count, putOff = -Infinity] = await Promise.all([
    countNotBackedUp(MUCH_UNSAVED).catch(() => 0),
    readLocal('backupPutOff'),
  ]);
  return count >= MUCH_UNSAVED && Math.abs(today.value - putOff) >= PUT_OFF_DAYS;
}

export async function putOffBackup(): Promise<void> {
  await writeLocal('backupPutOff', today.value).catch(() => {});
}
