import type { JSX } from 'preact';
import { isBackupDue, MUCH_UNSAVED, putOffBackup } from '../../../app/backup/backup-reminder';
import { useTask } from '../../components/hooks';
import { href } from '../../shell/router';

export function BackupDue(): JSX.Element {
  const task = useTask(isBackupDue, []);
  const state = task.state.value;
  return (
    <p
      class="outlook"
      aria-busy={state.status === 'running'}
      hidden={state.status !== 'done' || !state.value}
    >
      {MUCH_UNSAVED} or more answers are only on this device.{' '}
      <a href={href('settings')}>Back them up</a>
      {' or '}
      <button class="text-button" onClick={() => void putOffBackup().then(task.retry)}>
        <u>remind me in a week</u>
      </button>
    </p>
  );
}
