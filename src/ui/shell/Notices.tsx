import type { JSX } from 'preact';
import { reloadApp, takeUpdate } from '../../app/device';
import { pendingEntries, pendingLists } from '../../app/store/pending';
import { storageFailure } from '../../app/store/stored';
import { plural } from '../../text';
import { href } from './router';
import './notices.css';

const FAILURES = {
  unavailable: 'Nothing is being saved: this browser blocks storage. You can still practise.',
  full: 'Storage is full. Free some space, and saving resumes by itself.',
  newer: 'A newer version of the app has opened your data. Reload to go on saving.',
  failed: 'Saving failed. The app keeps trying.',
};

export function StorageNotice(): JSX.Element | null {
  const failure = storageFailure.value;
  if (!failure) return null;
  const waiting = pendingEntries.value.filter(({ kind }) => kind === 'answer').length;
  const list = pendingLists.value.find(({ deleted }) => !deleted);
  return (
    <div class="notice wrong" role="alert">
      <p>
        {FAILURES[failure]}
        {waiting > 0 &&
          failure !== 'unavailable' &&
          ` ${plural(waiting, 'answer is', 'answers are')} kept until then.`}
        {list && ` The list “${list.name}” is not saved, and may be lost if you close the app.`}
      </p>
      {failure !== 'newer' && waiting > 0 && (
        <a class="button" href={href('settings')}>
          Back up
        </a>
      )}
      {failure === 'newer' && (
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
