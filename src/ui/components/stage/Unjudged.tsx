import type { ComponentChildren, JSX } from 'preact';
import type { Task } from '../../../app/task';
import { TaskStatus } from '../tasks/TaskStatus';
import { Continue } from './Feedback';

interface Props {
  task: Task<unknown>;
  onDone: () => void;
  /** The right answer, which needs no solver. */
  children: ComponentChildren;
}

/** A verdict that is slow to come. If it is cancelled or fails, the round can go on without it. */
export function Unjudged({ task, onDone, children }: Props): JSX.Element {
  return (
    <>
      <TaskStatus task={task} />
      {task.state.value.status !== 'running' && (
        <>
          <div id="unjudged">{children}</div>
          <Continue onClick={onDone} describedBy="unjudged" />
        </>
      )}
    </>
  );
}
