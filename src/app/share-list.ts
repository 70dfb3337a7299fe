import type { UserList } from '../storage/schema';
import type { SharedList } from '../words/link';
import { writeWordList } from '../words/write';
import { callWordsWorker } from '../workers/words';
import type { Job } from './task';

export function packInWorker(
  { id, name, words, glosses = {}, changedAt }: UserList,
  job: Job,
): Promise<string> {
  return callWordsWorker(
    (api) => api.packList({ id, name, words, glosses, edition: changedAt }),
    job.signal,
  );
}

export function unpackInWorker(packed: string, job: Job): Promise<SharedList> {
  return callWordsWorker((api) => api.unpackList(packed), job.signal);
}

/** Named as the list is, because the receiver's list takes the file's name. */
export function listFile({ name, words, glosses }: UserList): File {
  const text = writeWordList(words, glosses);
  return new File([text], `${name.replace(/[\\/:*?"<>|]/g, ' ').trim() || 'words'}.txt`, {
    type: 'text/plain',
  });
}
