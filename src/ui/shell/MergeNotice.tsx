import type { JSX } from 'preact';
import { type AnswerChange, merge } from '../../app/backup/merge';
import { plural } from '../../text';

export function describeMerged({ gained, lost }: AnswerChange): string {
  return `Merged: ${plural(gained, 'new answer')}${lost > 0 ? `, and ${plural(lost, 'answer')} set aside` : ''}.`;
}

/** For a merge whose own screen has been left. */
export function MergeNotice(): JSX.Element | null {
  const state = merge.value?.state.value;
  if (!state || state.status === 'cancelled') return null;
  return (
    <div class={state.status === 'failed' ? 'notice wrong' : 'notice'} role="status">
      <p>
        {state.status === 'running' && 'Merging the backup. Keep the app open.'}
        {state.status === 'done' && describeMerged(state.value)}
        {state.status === 'failed' && `The merge failed. ${state.message}`}
      </p>
      {state.status !== 'running' && (
        <button class="button" onClick={() => (merge.value = null)}>
          OK
        </button>
      )}
    </div>
  );
}
