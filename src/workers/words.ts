import { workerCaller } from './call';
import type { WordsApi } from './words.worker';

export const callWordsWorker = workerCaller<WordsApi>(
  () => new Worker(new URL('./words.worker.ts', import.meta.url), { type: 'module' }),
);
