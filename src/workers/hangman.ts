import { workerCaller } from './call';
import type { HangmanApi } from './hangman.worker';

export const callHangmanWorker = workerCaller<HangmanApi>(
  () => new Worker(new URL('./hangman.worker.ts', import.meta.url), { type: 'module' }),
);
