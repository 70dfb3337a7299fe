import type { JSX } from 'preact';
import { backupFile, type Download } from '../../../app/backup/backup';
import { ankiFile, historyFile } from '../../../app/backup/exports';
import { today } from '../../../app/clock';
import { study } from '../../../app/deck/study';
import { installed, offlineStatus, persistent } from '../../../app/device';
import { lastReset, resetDeck, undoReset } from '../../../app/round/resets';
import { changeSetting, preferences, setting } from '../../../app/store/settings';
import { revision } from '../../../app/store/stored';
import type { Course } from '../../../course';
import { parseDay } from '../../../training/days';
import type { Study } from '../../../training/schedule/study';
import { percent } from '../../../wording/phrasing';
import { nameDay } from '../../components/dates';
import { Confirm } from '../../components/forms/Confirm';
import { Select, Toggle } from '../../components/forms/Fields';
import { FileButton } from '../../components/forms/FileButton';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { deckOfList } from '../../decks';
import { gameOf, textOf } from '../../games';
import { habitNamerFor } from '../../habits';
import { go, href } from '../../shell/router';
import { Install } from '../today/Install';
import { Restore } from './Restore';

const OFFLINE_NOTES = {
  preparing: 'Getting ready to work offline.',
  ready: 'Ready offline.',
  incomplete:
    'Some files are missing, so it will not yet open offline. It fetches them when it can.',
  unsupported:
    'This page cannot be installed or work offline here. That needs HTTPS or localhost, outside a private window.',
};

function Learning(): JSX.Element {
  const { newPerDay, retention } = preferences.value;
  return (
    <section class="panel">
      <h2>Learning</h2>
      <Select
        label="New cards a day"
        value={newPerDay}
        format={(count) => (count === null ? 'five minutes’ worth' : String(count))}
        options={[null, 0, 4, 6, 8, 12, 16, 20, 30, 50, 100]}
        onChange={(value) => void changeSetting('newPerDay', value)}
      />
      <Select
        label="Retention"
        help="A card returns when your chance of recall falls to this."
        value={retention}
        options={[0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98]}
        format={percent}
        onChange={(value) => void changeSetting('retention', value)}
      />
      <Toggle
        label="I know my words"
        help="Hangman then asks only for letters."
        checked={setting('knowWords')}
        onChange={(value) => void changeSetting('knowWords', value)}
      />
      {'vibrate' in navigator && (
        <Toggle
          label="Vibrate on a miss"
          checked={setting('vibrate')}
          onChange={(value) => void changeSetting('vibrate', value)}
        />
      )}
    </section>
  );
}

function YourData(): JSX.Element {
  const learner = study.value;
  const forAnki = async ({ course }: Study): Promise<Download> => {
    const { cardText } = await gameOf(course.deck).views();
    return { file: ankiFile(course, textOf(course), cardText(course)) };
  };
  return (
    <section class="panel">
      <h2>Your data</h2>
      <p class="muted">This device holds the only copy.</p>
      <FileButton primary label="Download backup" make={backupFile} />
      <Restore />
      <details>
        <summary>Export</summary>
        <div class="column">
          <FileButton
            label="Export history as CSV"
            make={async (job) => ({
              file: await historyFile(deckOfList, habitNamerFor, job),
            })}
          />
          {learner && <FileButton label="Export course for Anki" make={() => forAnki(learner)} />}
        </div>
      </details>
    </section>
  );
}

function Reset({ course }: { course: Course }): JSX.Element {
  const { deck } = course;
  const { deckName } = textOf(course);
  const state = useTask(() => lastReset(deck), [deck, revision.value]).state.value;
  const last = state.status === 'done' && state.value;
  return (
    <>
      <Confirm
        label={`Reset ${deckName}`}
        question={`Start ${deckName} again?`}
        action="Reset"
        onConfirm={() => void resetDeck(deck).then(() => go(href()))}
      >
        Its cards and lessons become new in every course, any graduation is set aside, and its
        Progress starts empty. You can undo this here later.
      </Confirm>
      {last && (
        <button class="button" onClick={() => void undoReset(deck).then(() => go(href()))}>
          Undo the Reset of {nameDay(parseDay(last.day), today.value)}
        </button>
      )}
    </>
  );
}

function Device(): JSX.Element {
  const course = study.value?.course;
  return (
    <section class="panel">
      <h2>This device</h2>
      <p>
        {installed() && 'Installed. '}
        {OFFLINE_NOTES[offlineStatus.value]}{' '}
        {!persistent.value &&
          !installed() &&
          'Install the app, or the browser may clear your history.'}
      </p>
      <Install />
      {course && <Reset course={course} />}
    </section>
  );
}

export function Settings({ path }: { path: string[] }): JSX.Element {
  if (path[0] === 'restore') {
    return (
      <Page title="Restore" back={href()}>
        <p>Bring your history from a backup file. It is merged with what is here.</p>
        <Restore />
      </Page>
    );
  }
  return (
    <Page wide title="Settings" back={href()}>
      <div class="column">
        <Learning />
        <YourData />
      </div>
      <div class="column">
        <Device />
        <Menu>
          <MenuItem title="About" note={`Version ${APP_VERSION}`} to={href('about')} />
        </Menu>
      </div>
    </Page>
  );
}
