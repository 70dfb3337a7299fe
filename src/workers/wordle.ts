import { workerCaller } from './call';
import type { WordleApi } from './wordle.worker';

export const callWordleWorker = workerCaller<WordleApi>(
  () => new Worker(new URL('./wordle.worker.ts', import.meta.url), { type: 'module' }),
);
