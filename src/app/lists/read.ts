import { InputError } from '../../errors';
import { checkSize, MAX_BYTES } from '../../words/limits';
import type { ListPreview } from '../../words/preview';
import type { ReadOptions } from '../../words/read';
import { callWordsWorker } from '../../workers/words';
import type { Job } from '../task';

const TYPING_PAUSE_MS = 250;
/** Smaller lists are read before a progress bar could be seen. */
const SLOW_SIZE = 500_000;

/** A picked `File` is only a handle, which fails once the file has moved. So a draft keeps its bytes. */
export interface PickedFile {
  name: string;
  size: number;
  /** Absent if the file is too large or could not be read, and from drafts that kept the handle. */
  content?: ArrayBuffer;
}

export async function keepFile(file: File): Promise<PickedFile> {
  const { name, size } = file;
  const content = size > MAX_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  return { name, size, content };
}

export async function bytesOf(file: PickedFile): Promise<Uint8Array> {
  checkSize(file.size);
  const { content } = file instanceof File ? await keepFile(file) : file;
  if (content) return new Uint8Array(content);
  throw new InputError(
    `${file.name} has been moved or changed since it was picked. Pick it again.`,
  );
}

export async function previewInWorker(
  source: PickedFile | string,
  options: ReadOptions,
  job: Job,
): Promise<ListPreview> {
  const saved = typeof source === 'string' ? source : await bytesOf(source);
  const fileName = typeof source === 'string' ? undefined : source.name;
  checkSize(saved.length);
  if (typeof source === 'string') await new Promise((done) => setTimeout(done, TYPING_PAUSE_MS));
  if (saved.length > SLOW_SIZE) job.report({ note: 'Reading the list' });
  return callWordsWorker((api) => api.previewList(saved, { ...options, fileName }), job.signal);
}
