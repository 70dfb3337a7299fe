import { expose } from 'comlink';
import { readBackup } from '../storage/backup/backup';
import { readBackupFile } from '../storage/backup/backup-format';
import { type UnsureWords, withoutUnwanted } from '../storage/backup/join-lists';
import { mergeBackup } from '../storage/backup/merge';
import { type Preview, previewMerge, withUndos } from '../storage/backup/preview';
import { disconnect } from '../storage/database';
import { explainFailure } from '../storage/explain-failure';
import { readStoredLists } from '../storage/lists/lists';
import type { Undo } from '../training/log';
import { throttled } from './time';

async function usingStorage<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(explainFailure(error), { cause: error });
  } finally {
    disconnect();
  }
}

const api = {
  async preview(file: File): Promise<Preview> {
    return previewMerge(await readBackupFile(file), await usingStorage(readBackup));
  },

  /** `undos` take back the resets that are not wanted. */
  async merge(
    file: File,
    undos: Undo[],
    unwanted: UnsureWords[],
    report: (share: number) => void,
  ): Promise<void> {
    const backup = await readBackupFile(file);
    await usingStorage(async () => {
      const whole = undos.length > 0 ? withUndos(backup, await readBackup(), undos) : backup;
      const lists = withoutUnwanted(backup.lists, await readStoredLists(), unwanted);
      await mergeBackup({ ...whole, lists }, throttled(report));
    });
  },
};

export type BackupApi = typeof api;

expose(api);
