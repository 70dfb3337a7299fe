import { InputError } from '../errors';
import { EMPTY_BACKUP, MAX_BACKUP_BYTES, readBackup } from '../storage/backup';
import type { Backup } from '../storage/backup';
import { explainFailure, StorageError } from '../storage/database';
import { formatNumber } from '../text';
import { formatDay } from '../training/days';
import { callBackupWorker } from '../workers/backup';
import type { Preview } from '../workers/backup.worker';
import { callback } from '../workers/call';
import { countNotBackedUp, noteBackup } from './backup-reminder';
import { today } from './clock';
import { flush, unsaved } from './outbox';
import { reloadStored, tellOtherTabs } from './stored';
import type { Job } from './task';

export type { Preview };

/** What storage refused goes into the backup too: it may be the only way to keep it. */
function withUnsaved(stored: Backup): Backup {
  const log = [...stored.log];
  const settings = { ...stored.settings };
  const lists = new Map(stored.lists.map((list) => [list.id, list]));
  for (const change of unsaved.value) {
    if (change.type === 'setting')
      settings[change.key] = { value: change.value, changedAt: change.time };
    else if (change.type === 'list') lists.set(change.list.id, change.list);
    else if (change.type === 'entry')
      log.push({
        ...change.draft,
        order: Math.max(change.draft.time, (log.at(-1)?.order ?? 0) + 1),
      });
  }
  return { ...stored, log, settings, lists: [...lists.values()] };
}

export async function currentData({ report, signal }: Job): Promise<Backup> {
  await flush();
  const reading = readBackup((entries) => {
    if (signal.aborted) throw new Error('Cancelled.');
    report({ note: `Read ${formatNumber(entries)} answers` });
  });
  const stored = await reading.catch((error: unknown) => {
    if (error instanceof StorageError && error.fault === 'unavailable') return EMPTY_BACKUP;
    throw new Error(explainFailure(error));
  });
  return withUnsaved(stored);
}

export function datedFile(name: string, extension: string, type: string, text: string): File {
  return new File([text], `${name}-${formatDay(today.value)}.${extension}`, { type });
}

export async function backupFile(job: Job): Promise<File> {
  const backup = await currentData(job);
  await noteBackup(backup.log.at(-1)?.order ?? 0);
  return datedFile('alasa-nimi', 'json', 'application/json', JSON.stringify(backup));
}

export async function previewBackup(file: File, job: Job): Promise<Preview> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new InputError(`This file is over ${MAX_BACKUP_BYTES / 1e6} MB, the limit for a backup.`);
  }
  job.report({ note: 'Checking the backup' });
  return callBackupWorker((api) => api.preview(file), job.signal);
}

/** Cancelling ends the worker, which rolls its transaction back. */
export async function restoreBackup(file: File, preview: Preview, job: Job): Promise<void> {
  const report = (share: number): void => job.report({ note: 'Merging the backup', share });
  report(0);
  await flush();
  const wasBackedUp = (await countNotBackedUp()) === 0;
  try {
    await callBackupWorker((api) => api.merge(file, callback(report)), job.signal);
    if (wasBackedUp && preview.newEntries > 0) await noteBackup(preview.highestOrder);
  } finally {
    // Even a cancel may have come just after the commit.
    tellOtherTabs();
    await reloadStored();
  }
}
