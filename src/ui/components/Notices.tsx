import type { JSX } from 'preact';
import { reloadApp, takeUpdate } from '../../app/device';
import { unsavedEntries } from '../../app/history';
import { storageFault } from '../../app/stored';
import { plural } from '../../text';
import { href } from '../router';

const FAULTS = {
  unavailable: 'Nothing is being saved: this browser blocks storage. You can still practise.',
  full: 'Storage is full. Free some space, and saving resumes by itself.',
  newer: 'A newer version of the app has opened your data. Reload to go on saving.',
  failed: 'Saving failed. The app keeps trying.',
};

export function StorageNotice(): JSX.Element | null {
  const fault = storageFault.value;
  if (!fault) return null;
  const waiting = unsavedEntries.value.filter(({ kind }) => kind === 'answer').length;
  return (
    <div class="notice wrong" role="alert">
      <p>
        {FAULTS[fault]}
        {waiting > 0 &&
          fault !== 'unavailable' &&
          ` ${plural(waiting, 'answer is', 'answers are')} kept until then.`}
      </p>
      {fault !== 'newer' && waiting > 0 && (
        <a class="button" href={href('settings')}>
          Back up
        </a>
      )}
      {fault === 'newer' && (
        <button class="button" onClick={reloadApp}>
          Reload
        </button>
      )}
    </div>
  );
}

export function UpdateNotice(): JSX.Element | null {
  const take = takeUpdate.value;
  return (
    take && (
      <div class="notice" role="status">
        <p>A new version is ready.</p>
        <button class="button primary" onClick={take}>
          Update
        </button>
      </div>
    )
  );
}
