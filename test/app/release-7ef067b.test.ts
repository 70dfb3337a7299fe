/** That release wrote these fixtures in a real browser. Never edit them. */

import { describe, expect, it } from 'vitest';
import { parseBackup } from '../../src/storage/backup/backup-format';
import { reviewsComingUp } from '../../src/training/schedule/coming-up';
import { shownAs } from '../../src/words/gloss';
import { listOfRows, listRows } from '../../src/words/rows';
import { shippedCourse } from '../shipped';
import { dumpOf, fixture, loadDump } from '../storage/database';
import { openNewDevice, restoreBackup, setClock } from './app';

const backup = parseBackup(fixture('7ef067b-backup'));
const OWN = `hangman/${backup.lists[0].id}`;

async function openWith(source: string) {
  setClock(new Date(backup.log.at(-1).time + 60_000).toISOString());
  const app = await openNewDevice(async () => {
    if (source === 'database') await loadDump(dumpOf('7ef067b-database'));
  });
  if (source === 'backup') await restoreBackup(app, backup);
  await app.purgeDeletedLists();
  return app;
}

describe.each(['database', 'backup'])('its %s', (source) => {
  it('opens whole, with its edited list and its hooks', async () => {
    const app = await openWith(source);
    const list = await app.loadList(OWN);

    expect(await app.readBackup()).toEqual(backup);
    expect([list.words, shownAs(list, 'see')]).toEqual([
      ['hund', 'schloss', 'see', 'tür'],
      { form: 'die See / der See', meaning: 'sea / lake' },
    ]);
    expect(
      [`${OWN}:hund`, 'hangman/toki-pona:li'].map((key) => app.setting(`hook:${key}`)),
    ).toEqual(['a hound', 'my own hook']);
  });

  it('is unchanged by restoring its own backup after an edit', async () => {
    const app = await openWith(source);
    const stored = await app.loadUserList(backup.lists[0].id);
    const rows = listRows(stored).filter(({ form }) => form !== 'die See');
    await app.saveList(OWN, { ...stored, ...listOfRows(rows) });
    await restoreBackup(app, backup);

    expect(listRows(await app.loadUserList(stored.id))).toEqual(rows);
  });
});

it('its database goes on with the half-played rehearsal and the round', async () => {
  const app = await openWith('database');
  await app.chooseDeck('hangman/toki-pona');
  await app.settle();
  const slot = await app.openSeries(app.study.value.course, 'rehearsal');

  expect(slot.game.value).toMatchObject({ at: 2, games: { 2: { guesses: { length: 1 } } } });
  expect(app.stepsToStart()[0]).toEqual({ kind: 'word', id: 'li' });
});

it('someone five days into its Classic has the same counts and reviews, and every course the same cards', async () => {
  const released = JSON.parse(fixture('7ef067b-five-days'));
  setClock('2027-03-06T12:00');
  const app = await openNewDevice();
  await restoreBackup(app, released.backup);
  const { positions, words } = app.counts.value;

  expect([positions.known, words.known]).toEqual(released.counts);
  expect(app.plan.value.due.map(({ id }) => id).sort()).toEqual(released.due);
  expect(reviewsComingUp(app.study.value, 14)).toEqual(released.comingUp);
  expect(app.plan.value.fresh[0].id).toBe('row:vowels=auieo');
  for (const [id, cards] of Object.entries(released.cards))
    expect(
      shippedCourse(id)
        .cards.map((card) => card.id)
        .sort(),
    ).toEqual(cards);
});
