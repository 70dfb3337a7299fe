import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { cachedOrMade } from '../../../src/app/deck/cached';
import { startTask } from '../../../src/app/task';

function slowWork() {
  const runs = [];
  const make = (job) =>
    new Promise((finish) => {
      runs.push({ job, finish });
      job.report({ note: 'Working' });
    });
  return { runs, make };
}

it('shares one run, shows a latecomer its progress, and stops when the last caller cancels', async () => {
  const { runs, make } = slowWork();
  const want = () => startTask((job) => cachedOrMade('shared', 'v1', job, make));
  const first = want();
  await vi.waitUntil(() => runs.length > 0, { interval: 1 });
  const second = want();
  expect(second.state.value).toEqual({ status: 'running', progress: { note: 'Working' } });
  first.cancel();
  expect(runs[0].job.signal.aborted).toBe(false);
  second.cancel();
  expect(runs.map(({ job }) => job.signal.aborted)).toEqual([true]);

  second.retry();
  await vi.waitUntil(() => runs.length > 1, { interval: 1 });
  runs[1].finish(42);
  const third = want();
  await expect.poll(() => third.state.value).toEqual({ status: 'done', value: 42 });
  const fourth = want();
  await expect.poll(() => fourth.state.value).toEqual({ status: 'done', value: 42 });
  expect([runs.length, first.state.value.status]).toEqual([2, 'cancelled']);
});
