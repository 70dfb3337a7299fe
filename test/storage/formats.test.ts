/** The fixtures were written by the app in a real browser. They are frozen: never edit them. */
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, describe, expect, it } from 'vitest';
import { expectCachesToEqualReplay, freshDatabase } from './database';
import { readBackup } from '../../src/storage/backup';
import { parseBackup } from '../../src/storage/backup-format';
import { readCardStates, readDayTotals } from '../../src/storage/caches';
import { append } from '../../src/storage/log';
import { mergeBackup } from '../../src/storage/merge';
import { shippedCourse } from '../shipped';
import { answerOn, FIRST_DAY } from '../training/learner';

const DECK = 'hangman/toki-pona';
const fixture = (name: string) => readFileSync(`test/fixtures/format-1/${name}.json`, 'utf8');
const backup = JSON.parse(fixture('backup'));
const dump = JSON.parse(fixture('database'), (_, value) =>
  value?.$map ? new Map(value.$map) : value,
);
const recordsOf = (store: string) =>
  dump.stores.find(({ name }) => name === store).records.map(({ value }) => value);

/** Builds the database from the dump's own description, with no code from src. */
async function loadDump() {
  const database = await openDB(dump.name, dump.version, {
    upgrade(empty) {
      for (const { name, keyPath, indexes, records } of dump.stores) {
        const store = empty.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const { key, value } of records) store.add(value, keyPath ? undefined : key);
      }
    },
  });
  database.close();
}

beforeEach(freshDatabase);

describe.each([
  ['database', loadDump],
  ['backup', () => mergeBackup(parseBackup(fixture('backup')))],
])('a %s of format 1', (_, load) => {
  it('opens whole, with the schedule and totals that it had', async () => {
    await load();
    expect(new Set(backup.log.map(({ kind }) => kind))).toEqual(
      new Set(['answer', 'undo', 'reset']),
    );
    expect(await readBackup()).toEqual(backup);
    expect(await readCardStates(DECK)).toEqual(
      recordsOf('cards').filter(({ deck }) => deck === DECK),
    );
    expect(await readDayTotals(DECK)).toEqual(
      recordsOf('days').filter(({ deck }) => deck === DECK),
    );
  });

  it('still names cards of the course, and takes new answers', async () => {
    await load();
    const cards = (await readCardStates(DECK)).map(({ card }) => card);
    expect(cards.length).toBeGreaterThan(10);
    expect(shippedCourse().cards.map(({ id }) => id)).toEqual(expect.arrayContaining(cards));
    await append(answerOn(FIRST_DAY, cards[0], 'good'));
    await expectCachesToEqualReplay();
  });
});
