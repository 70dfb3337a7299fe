import { expose } from 'comlink';
import { afterEach, expect, it } from 'vitest';
import { callback, workerCaller } from '../../src/workers/call';

const api = {
  double: (value: number) => 2 * value,
  fail() {
    throw new Error('No such word');
  },
  async work(report) {
    await report('begun');
    await new Promise(() => {});
  },
};

const workers = [];
afterEach(() => workers.splice(0).forEach((worker) => worker.terminate()));

/** A message channel stands in for the worker, so that comlink itself is in the test. */
function makeWorker() {
  const { port1, port2 } = new MessageChannel();
  expose(api, port2);
  const worker = Object.assign(port1, {
    ended: false,
    terminate() {
      worker.ended = true;
      port1.close();
    },
  });
  workers.push(worker);
  return worker;
}

const ended = () => workers.map((worker) => worker.ended);
const { signal } = new AbortController();

it('keeps one worker for the next call, and gives calls that overlap one each', async () => {
  const call = workerCaller(makeWorker);
  const double = (value: number) => call((remote) => remote.double(value), signal);
  expect([await double(1), await double(2), ended()]).toEqual([2, 4, [false]]);
  expect(await Promise.all([double(3), double(4)])).toEqual([6, 8]);
  expect(ended().sort()).toEqual([false, true]);
});

it('cancels by ending the worker, and starts none for a call that is cancelled already', async () => {
  const call = workerCaller(makeWorker);
  const controller = new AbortController();
  const work = () =>
    call((remote) => remote.work(callback(() => controller.abort())), controller.signal);
  await expect(work()).rejects.toThrow('Cancelled');
  await expect(work()).rejects.toThrow('Cancelled');
  expect(ended()).toEqual([true]);
});

it('passes on an error, reports a worker that never loaded, and goes on with a new one', async () => {
  const call = workerCaller(makeWorker);
  await expect(call((remote) => remote.fail(), signal)).rejects.toThrow('No such word');
  const hanging = call(() => new Promise(() => {}), signal);
  workers[1].dispatchEvent(new Event('error'));
  await expect(hanging).rejects.toThrow('could not be loaded');
  expect([await call((remote) => remote.double(1), signal), ended()]).toEqual([
    2,
    [true, true, false],
  ]);
});
