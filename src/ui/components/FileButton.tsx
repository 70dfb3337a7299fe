import type { JSX } from 'preact';
import type { Job } from '../../app/task';
import { useAction } from '../hooks';
import { isSlow, TaskStatus } from './TaskStatus';

/** Safari may still be reading the file well after the click. */
const KEEP_URL_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

interface Props {
  label: string;
  primary?: boolean;
  make: (job: Job) => Promise<File>;
}

/** Always downloads. Downloads are unreliable in installed iOS apps, so it also offers to share. */
export function FileButton({ label, primary, make }: Props): JSX.Element {
  const [task, start] = useAction<File>();
  const state = task?.state.value;
  const files = state?.status === 'done' ? [state.value] : [];
  const run = async (job: Job): Promise<File> => {
    const file = await make(job);
    if (!job.signal.aborted) download(file);
    return file;
  };
  return (
    <>
      <button class={primary ? 'button primary' : 'button'} onClick={() => start(run)}>
        {label}
      </button>
      {isSlow(task) && <TaskStatus task={task} />}
      {files[0] && (
        <p class="muted" role="status">
          Sent to your downloads as {files[0].name}.{' '}
          {navigator.canShare?.({ files }) && (
            // Closing the share sheet rejects, and is no fault.
            <button
              class="text-button"
              onClick={() => void navigator.share({ files }).catch(() => {})}
            >
              <u>Share it instead</u>
            </button>
          )}
        </p>
      )}
    </>
  );
}
