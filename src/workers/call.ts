import { wrap, type Remote } from 'comlink';

export { proxy as callback } from 'comlink';

export type WorkerCall<Api> = <Result>(
  call: (api: Remote<Api>) => Promise<Result>,
  signal: AbortSignal,
) => Promise<Result>;

/** A worker keeps its tables for the next call, but not its memory for ever. */
const IDLE_MS = 120_000;

/** A solver cannot hear a message while it runs, so cancelling ends its worker. */
export function workerCaller<Api>(create: () => Worker): WorkerCall<Api> {
  let idle: { worker: Worker; api: Remote<Api> } | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  const start = (): { worker: Worker; api: Remote<Api> } => {
    const worker = create();
    return { worker, api: wrap<Api>(worker) };
  };
  const dropIdle = (): void => {
    clearTimeout(idleTimer);
    idle?.worker.terminate();
    idle = undefined;
  };

  return async (call, signal) => {
    if (signal.aborted) throw new Error('Cancelled.');
    const runner = idle ?? start();
    idle = undefined;
    const listening = new AbortController();
    const stopped = new Promise<never>((_, reject) => {
      const on = (target: EventTarget, type: string, message: string): void =>
        target.addEventListener(type, () => reject(new Error(message)), {
          signal: listening.signal,
        });
      on(signal, 'abort', 'Cancelled.');
      // Comlink would wait for ever on a worker that never loaded.
      on(
        runner.worker,
        'error',
        'Part of the app could not be loaded. Check the connection, then try again.',
      );
    });
    try {
      const result = await Promise.race([call(runner.api), stopped]);
      dropIdle();
      idle = runner;
      idleTimer = setTimeout(dropIdle, IDLE_MS);
      return result;
    } catch (error) {
      runner.worker.terminate();
      throw error;
    } finally {
      listening.abort();
    }
  };
}
