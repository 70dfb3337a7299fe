import { checkSize } from '../words/limits';
import type { ListPreview } from '../words/preview';
import type { ReadOptions } from '../words/read';
import { callWordsWorker } from '../workers/words';
import type { Job } from './task';

const TYPING_PAUSE_MS = 250;
/** Smaller lists are read before a progress bar could be seen. */
const SLOW_SIZE = 500_000;

export async function previewInWorker(
  source: File | string,
  options: ReadOptions,
  job: Job,
): Promise<ListPreview> {
  const size = typeof source === 'string' ? source.length : source.size;
  checkSize(size);
  if (typeof source === 'string') await new Promise((done) => setTimeout(done, TYPING_PAUSE_MS));
  if (size > SLOW_SIZE) job.report({ note: 'Reading the list' });
  return callWordsWorker((api) => api.preview(source, options), job.signal);
}
