import type { JSX } from 'preact';
import { countNotBackedUp, MUCH_UNSAVED } from '../../../app/backup/backup-reminder';
import { practisedDays } from '../../../app/store/history';
import { useTask } from '../../components/hooks';
import { href } from '../../shell/router';

export function BackupHint(): JSX.Element | null {
  const state = useTask(countNotBackedUp, []).state.value;
  if (practisedDays.value.size === 0) {
    return (
      <p class="outlook">
        Used it before? <a href={href('settings', 'restore')}>Restore a backup</a>
      </p>
    );
  }
  if (state.status !== 'done' || state.value < MUCH_UNSAVED) return null;
  return (
    <p class="outlook">
      {MUCH_UNSAVED} or more answers are only on this device.{' '}
      <a href={href('settings')}>Back them up</a>
    </p>
  );
}
