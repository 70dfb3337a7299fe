import type { JSX } from 'preact';
import { reloadApp } from '../../../app/device';
import type { Task } from '../../../app/task';
import './spinner.css';

export function Spinner(): JSX.Element {
  return <div class="spinner" role="progressbar" aria-label="Loading" />;
}

export function Failure({
  message,
  onRetry,
}: {
  message: string;
  onRetry?: () => void;
}): JSX.Element {
  return (
    <div class="panel wrong" role="alert">
      <p>{message}</p>
      <p class="muted">Nothing that you have saved is lost.</p>
      <div class="buttons">
        {onRetry && (
          <button class="button primary" onClick={onRetry}>
            Try again
          </button>
        )}
        <button class={onRetry ? 'button' : 'button primary'} onClick={reloadApp}>
          Reload
        </button>
      </div>
    </div>
  );
}

/** Whether a task has something to say. Quick work ends before it does, and nothing flickers. */
export function isSlow(task: Task<unknown> | null): boolean {
  const state = task?.state.value;
  return state?.status === 'running'
    ? state.progress !== undefined
    : !!state && state.status !== 'done';
}

/** How unfinished work stands: loading, in progress with Cancel, failed or cancelled. */
export function TaskStatus({ task }: { task: Task<unknown> | null }): JSX.Element | null {
  if (!task) return <Spinner />;
  const state = task.state.value;
  if (state.status === 'done') return null;
  if (state.status === 'failed') return <Failure message={state.message} onRetry={task.retry} />;
  if (state.status === 'cancelled') {
    return (
      <div class="panel">
        <p>Cancelled.</p>
        <button class="button" onClick={task.retry}>
          Try again
        </button>
      </div>
    );
  }
  if (!state.progress) return <Spinner />;
  const { note, share } = state.progress;
  return (
    <div class="panel">
      <p>{note}</p>
      {share === undefined ? (
        <progress aria-label={note} />
      ) : (
        <progress aria-label={note} value={share} />
      )}
      <button class="button" onClick={task.cancel}>
        Cancel
      </button>
    </div>
  );
}
