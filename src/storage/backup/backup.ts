import { compareText } from '../../text';
import { compareEntries, type LogEntry } from '../../training/log';
import { transact } from '../database';
import type { AnyTransaction, UserList } from '../schema';
import { settingsIn, type Settings } from '../settings';

export const BACKUP_FORMAT = 'alasa-nimi';
export const BACKUP_VERSION = 1;
export const MAX_BACKUP_BYTES = 100_000_000;

/** Where top-level fields from later versions wait to be written out again. */
export const EXTRAS_KEY = 'backupExtras';

/** Small enough that reading a page never blocks the screen for long. */
const PAGE = 5000;

export interface Backup {
  format: typeof BACKUP_FORMAT;
  version: typeof BACKUP_VERSION;
  log: LogEntry[];
  settings: Settings;
  lists: UserList[];
}

export const EMPTY_BACKUP: Backup = {
  format: BACKUP_FORMAT,
  version: BACKUP_VERSION,
  log: [],
  settings: {},
  lists: [],
};

export async function backupIn(
  transaction: AnyTransaction,
  onPage?: (entries: number) => void,
): Promise<Backup> {
  const log: LogEntry[] = [];
  for (let full = true; full;) {
    const after = log.length > 0 ? IDBKeyRange.lowerBound(log.at(-1)!.id, true) : null;
    const page = await transaction.objectStore('log').getAll(after, PAGE);
    log.push(...page);
    full = page.length === PAGE;
    if (full) onPage?.(log.length);
  }
  const lists = await transaction.objectStore('lists').getAll();
  const extras = (await transaction.objectStore('local').get(EXTRAS_KEY)) as object | undefined;
  return {
    ...EMPTY_BACKUP,
    ...extras,
    log: log.sort(compareEntries),
    settings: await settingsIn(transaction),
    lists: lists.sort((a, b) => compareText(a.id, b.id)),
  };
}

/** All of the user's data, as one consistent snapshot. */
export function readBackup(onPage?: (entries: number) => void): Promise<Backup> {
  return transact(['log', 'settings', 'lists', 'local'], 'readonly', (transaction) =>
    backupIn(transaction, onPage),
  );
}
