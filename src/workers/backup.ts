import type { BackupApi } from './backup.worker';
import { workerCaller } from './call';

export const callBackupWorker = workerCaller<BackupApi>(
  () => new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' }),
);
