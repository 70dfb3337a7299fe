import { signal, type ReadonlySignal } from '@preact/signals';
import { messageOf } from '../errors';

export interface Progress {
  note: string;
  /** From 0 to 1, where that can be known. */
  share?: number;
}

/** What slow work is handed: a way to hear of Cancel, and a way to say how far it is. */
export interface Job {
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

export type TaskState<Value> =
  | { status: 'running'; progress?: Progress }
  | { status: 'done'; value: Value }
  | { status: 'failed'; message: string }
  | { status: 'cancelled' };

export interface Task<Value> {
  state: ReadonlySignal<TaskState<Value>>;
  cancel: () => void;
  retry: () => void;
}

export function startTask<Value>(work: (job: Job) => Promise<Value>): Task<Value> {
  const state = signal<TaskState<Value>>({ status: 'running' });
  let controller: AbortController | undefined;

  const run = async (): Promise<void> => {
    controller?.abort();
    const { signal: abort } = (controller = new AbortController());
    const update = (next: TaskState<Value>): void => {
      if (!abort.aborted) state.value = next;
    };
    const report = (progress: Progress): void => {
      if (state.peek().status === 'running') update({ status: 'running', progress });
    };
    update({ status: 'running' });
    try {
      update({ status: 'done', value: await work({ signal: abort, report }) });
    } catch (error) {
      update({ status: 'failed', message: messageOf(error) });
    }
  };
  void run();

  return {
    state,
    retry: () => void run(),
    cancel() {
      controller?.abort();
      if (state.peek().status === 'running') state.value = { status: 'cancelled' };
    },
  };
}
