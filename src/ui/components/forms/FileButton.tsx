import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Download } from '../../../app/backup/backup';
import { onIos } from '../../../app/device';
import type { Job } from '../../../app/task';
import { isCancelledShare } from '../../../errors';
import { useAction } from '../hooks';
import { isSlow, TaskStatus } from '../tasks/TaskStatus';

/** Safari may still be reading the file well after the click. */
const KEEP_URL_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Android offers to share JSON and then refuses. Restoring reads a backup under any name. */
function shareable(file: File): File {
  if (file.type !== 'application/json') return file;
  return new File([file], file.name.replace(/json$/, 'txt'), { type: 'text/plain' });
}

/** Android also says yes to a calendar file, and then refuses it. */
function canShare(file: File): boolean {
  return (file.type !== 'text/calendar' || onIos()) && !!navigator.canShare?.({ files: [file] });
}

function Sent({ file, noteDelivery }: Download): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const files = [shareable(file)];
  const share = async (): Promise<void> => {
    // Someone who shares it instead has not got the download.
    const doubting = noteDelivery?.(false);
    try {
      await navigator.share({ files });
      await doubting;
      await noteDelivery?.(true);
      setOutcome(`Shared as ${files[0]!.name}.`);
    } catch (error) {
      setOutcome(
        isCancelledShare(error)
          ? 'Not shared.'
          : 'This browser would not share it. Use the download.',
      );
    }
  };
  return (
    <p class="muted" role="status">
      Sent to your downloads as {file.name}.{' '}
      {files.every(canShare) && (
        <button class="text-button" onClick={() => void share()}>
          <u>Share it instead</u>
        </button>
      )}{' '}
      <b>{outcome}</b>
    </p>
  );
}

interface Props {
  label: string;
  primary?: boolean;
  make: (job: Job) => Promise<Download>;
}

/** Always downloads. Downloads are unreliable in installed iOS apps, so it also offers to share. */
export function FileButton({ label, primary, make }: Props): JSX.Element {
  const [task, start] = useAction<Download>();
  const state = task?.state.value;
  const run = async (job: Job): Promise<Download> => {
    const made = await make(job);
    if (job.signal.aborted) return made;
    download(made.file);
    await made.noteDelivery?.(true);
    return made;
  };
  return (
    <>
      <button class={primary ? 'button primary' : 'button'} onClick={() => start(run)}>
        {label}
      </button>
      {isSlow(task) && <TaskStatus task={task} />}
      {state?.status === 'done' && <Sent {...state.value} />}
    </>
  );
}
