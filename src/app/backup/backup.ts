import { readBackedUp, writeBackedUp } from '../../storage/backup/backed-up';
import { type Backup, EMPTY_BACKUP, readBackup } from '../../storage/backup/backup';
import type { UnsureWords } from '../../storage/backup/join-lists';
import type { Preview } from '../../storage/backup/preview';
import { StorageError } from '../../storage/database';
import { explainFailure } from '../../storage/explain-failure';
import { formatNumber } from '../../text';
import { formatDay } from '../../training/days';
import { callBackupWorker } from '../../workers/backup';
import { callback } from '../../workers/call';
import { stamp, today } from '../clock';
import { clearedSettingsOf } from '../round/resets';
import { withPendingLists } from '../store/lists';
import { flush, save } from '../store/outbox';
import { withPendingEntries, withPendingSettings } from '../store/pending';
import { reloadStored } from '../store/stored';
import { tellOtherTabs } from '../store/tabs';
import { type Job, startTask } from '../task';
import { merge } from './merge';

export type { Preview, UnsureWords };

export async function currentData({ report, signal }: Job): Promise<Backup> {
  await flush();
  const reading = readBackup((entries) => {
    if (signal.aborted) throw new Error('Cancelled.');
    report({ note: `Read ${formatNumber(entries)} answers` });
  });
  const stored = await reading.catch((error: unknown) => {
    if (error instanceof StorageError && error.failure === 'unavailable') return EMPTY_BACKUP;
    throw new Error(explainFailure(error));
  });
  // What storage refused goes into the backup too: it may be the only way to keep it.
  return {
    ...stored,
    log: withPendingEntries(stored.log),
    settings: withPendingSettings(stored.settings),
    lists: withPendingLists(stored.lists),
  };
}

export function datedFile(name: string, extension: string, type: string, text: string): File {
  return new File([text], `${name}-${formatDay(today.value)}.${extension}`, { type });
}

/** A file for the user to keep, and a way to say whether it reached them. */
export interface Download {
  file: File;
  noteDelivery?: (delivered: boolean) => Promise<void>;
}

export async function backupFile(job: Job): Promise<Download> {
  const backup = await currentData(job);
  // The worst that a failure of these can do is to mistime the reminder.
  const before = await readBackedUp().catch(() => undefined);
  const after = { upTo: backup.log.at(-1)?.order ?? 0, except: [] };
  return {
    file: datedFile('alasa-nimi', 'json', 'application/json', JSON.stringify(backup)),
    noteDelivery: async (delivered) =>
      before && writeBackedUp(delivered ? after : before).catch(() => {}),
  };
}

export function previewBackup(file: File, job: Job): Promise<Preview> {
  job.report({ note: 'Checking the backup' });
  return callBackupWorker((api) => api.preview(file), job.signal);
}

/** It goes on whatever screen is open. Cancelling ends the worker, which rolls the merge back. */
export function startMerge(
  file: File,
  preview: Preview,
  undoResets: boolean,
  unwanted: UnsureWords[],
): void {
  const resets = undoResets ? preview.resets : [];
  const undos = resets.map(({ id }) => ({ ...stamp(), kind: 'undo', undoes: id }) as const);
  merge.value = startTask(async (job) => {
    const report = (share: number): void => job.report({ note: 'Merging the backup', share });
    report(0);
    await flush();

    try {
      await callBackupWorker(
        (api) => api.merge(file, undos, unwanted, callback(report)),
        job.signal,
      );
    } finally {
      // Even a cancel may have come just after the commit.
      tellOtherTabs();
      await reloadStored();
    }
    for (const reset of resets) await save(...clearedSettingsOf(reset));
    return undoResets ? preview.withoutResets : preview.withResets;
  });
}
