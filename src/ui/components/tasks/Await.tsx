import type { ComponentChildren, JSX } from 'preact';
import type { Task } from '../../../app/task';
import { TaskStatus } from './TaskStatus';

interface AwaitProps<Value> {
  task: Task<Value>;
  children: (value: Value) => JSX.Element | null;
  /** Controls below it. They wait for the work to end, or the result would push them from under the thumb. */
  below?: ComponentChildren;
}

export function Await<Value>({ task, children, below }: AwaitProps<Value>): JSX.Element {
  const state = task.state.value;

  return (
    <>
      {state.status === 'done' ? children(state.value) : <TaskStatus task={task} />}
      {state.status !== 'running' && below}
    </>
  );
}
