import { workerCaller } from './call';
import type { KilordleApi } from './kilordle.worker';

export const callKilordleWorker = workerCaller<KilordleApi>(
  () => new Worker(new URL('./kilordle.worker.ts', import.meta.url), { type: 'module' }),
);
