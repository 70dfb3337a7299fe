import { readFile, writeFile } from '../../storage/files';
import type { Job, Progress } from '../task';

interface Making {
  result: Promise<unknown>;
  controller: AbortController;
  waiting: Set<Job>;
  /** For whoever joins between two reports. */
  latest: { progress?: Progress };
}

const inProgress = new Map<string, Making>();

function startMaking(name: string, source: string, make: (job: Job) => Promise<unknown>): Making {
  const controller = new AbortController();
  const waiting = new Set<Job>();
  const latest: Making['latest'] = {};
  const run = async (): Promise<unknown> => {
    const cached = await readFile(name, source);
    if (cached !== undefined) return JSON.parse(cached);
    const made = await make({
      signal: controller.signal,
      report: (progress) => {
        latest.progress = progress;
        waiting.forEach((job) => job.report(progress));
      },
    });
    await writeFile(name, source, JSON.stringify(made));
    return made;
  };
  return { result: run(), controller, waiting, latest };
}

/**
 * Slow work whose result is kept in IndexedDB until its `source` changes. Callers who want the
 * same thing at once share one run, which stops when the last of them cancels.
 */
export function cachedOrMade<Value>(
  name: string,
  source: string,
  job: Job,
  make: (job: Job) => Promise<Value>,
): Promise<Value> {
  if (job.signal.aborted) return Promise.reject(new Error('Cancelled.'));
  const key = `${name} ${source}`;
  const making = inProgress.get(key) ?? startMaking(name, source, make);
  inProgress.set(key, making);
  making.waiting.add(job);
  if (making.latest.progress) job.report(making.latest.progress);
  const leave = (): void => {
    job.signal.removeEventListener('abort', leave);
    if (!making.waiting.delete(job) || making.waiting.size > 0) return;
    making.controller.abort();
    inProgress.delete(key);
  };
  job.signal.addEventListener('abort', leave);
  return (making.result as Promise<Value>).finally(leave);
}

/**
 * As `cachedOrMade`, for a course. That of an `unsaved` list is kept apart, so that it replaces
 * nothing, and is the very one that the list gets if it is saved.
 */
export function solvedOnce<Value>(
  name: string,
  source: string,
  unsaved: boolean,
  job: Job,
  solve: (job: Job) => Promise<Value>,
): Promise<Value> {
  const apart = `${name}:unsaved`;
  return cachedOrMade(unsaved ? apart : name, source, job, async (shared) => {
    const known = await readFile(unsaved ? name : apart, source);
    return known === undefined ? solve(shared) : (JSON.parse(known) as Value);
  });
}
