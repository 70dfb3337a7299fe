import { allowedIn, type KilordleCourse } from '../../games/kilordle/course';
import type { Cover } from '../../games/kilordle/cover';
import { newPairs, uncovered } from '../../games/kilordle/pairs';
import { readFile, writeFile } from '../../storage/files';
import { callKilordleWorker } from '../../workers/kilordle';
import type { Job } from '../task';

const SEARCH_SECONDS = 1.5;
const PROOF_SECONDS = 60;

/** The last proof is kept, under its name and with what it is of. */
function proofFile(course: string, words: readonly string[]): [string, string] {
  return [`finish:kilordle:${course}`, [...words].sort().join()];
}

/** The shortest way to finish that the local search finds. It needs no network. */
export async function finishFrom(
  { id, lists, pairs, cover, weights }: KilordleCourse,
  words: string[],
  job: Job,
): Promise<Cover> {
  const proven = await readFile(...proofFile(id, words));
  if (proven) return JSON.parse(proven) as Cover;
  job.report({ note: 'Looking for the shortest finish' });
  const open = uncovered(pairs, words);
  const found = await callKilordleWorker(
    (api) => api.search(open, allowedIn(id, lists), weights, SEARCH_SECONDS),
    job.signal,
  );
  // The rest of the course is a finish too, and one that its learner already knows.
  const gains = newPairs(open, cover);
  const known = cover.filter((_, index) => gains[index]!.length > 0);
  return known.length <= found.cover.length ? { ...found, cover: known } : found;
}

/** The same with highs, which is downloaded on first use. */
export async function proveFinish(
  { id, lists, pairs }: KilordleCourse,
  words: string[],
  job: Job,
): Promise<Cover> {
  job.report({ note: 'Running the exact solver' });
  const open = uncovered(pairs, words);
  const found = await callKilordleWorker(
    (api) => api.prove(open, allowedIn(id, lists), PROOF_SECONDS),
    job.signal,
  );
  if (found.cover.length === found.lowerBound)
    await writeFile(...proofFile(id, words), JSON.stringify(found));
  return found;
}
