/** The fixtures were written by the app in a real browser. They are frozen: never edit them. */
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, describe, expect, it } from 'vitest';
import { makeCourse as kilordleCourse } from '../../src/games/kilordle/course';
import { makeCourse as wordleCourse } from '../../src/games/wordle/course';
import { append } from '../../src/storage/history/append';
import { readBackup } from '../../src/storage/backup/backup';
import { parseBackup } from '../../src/storage/backup/backup-format';
import { readCardStates, readDayTotals } from '../../src/storage/history/caches';
import { mergeBackup } from '../../src/storage/backup/merge';
import { shipped, shippedCourse, shippedLists, shippedTree } from '../shipped';
import { answerOn, FIRST_DAY } from '../training/learner';
import { expectCachesToEqualReplay, freshDatabase } from './database';

const COURSES = [
  shippedCourse(),
  wordleCourse('second', shippedLists(), shippedTree()),
  kilordleCourse('shortest', shippedLists(), shipped('kilordle.shortest')),
];
const fixture = (name: string) => readFileSync(`test/fixtures/format-1/${name}.json`, 'utf8');
const backup = JSON.parse(fixture('backup'));
const dump = JSON.parse(fixture('database'), (_, value) =>
  value?.$map ? new Map(value.$map) : value,
);
const recordsOf = (store: string) =>
  dump.stores.find(({ name }) => name === store).records.map(({ value }) => value);

const totalsIn = (days) =>
  days.flatMap(({ day, cards }) =>
    [...cards].map(
      ([
        card,
        {
          answers,
          games,
          wins,
          slips,
          misses = slips.length,
          instead = slips.flatMap(({ guess }) => guess ?? []),
        },
      ]) => ({ day, card, answers, misses, games, wins, instead }),
    ),
  );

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
    expect(backup.lists).toMatchObject([{ name: 'Español', glosses: { año: 'year' } }]);
    for (const deck of [...COURSES.map((course) => course.deck), `hangman/${backup.lists[0].id}`]) {
      const ofDeck = (store: string) => recordsOf(store).filter((record) => record.deck === deck);
      // The caches have since gained some fields, and lost those that removed charts drew.
      expect(await readCardStates(deck)).toMatchObject(ofDeck('cards'));
      expect(totalsIn(await readDayTotals(deck))).toEqual(totalsIn(ofDeck('days')));
    }
  });

  it('still names cards of the courses, and takes new answers', async () => {
    await load();
    for (const { deck, cards } of COURSES) {
      const answered = (await readCardStates(deck)).map(({ card }) => card);
      expect(answered.length).toBeGreaterThan(1);
      // Word cards have taken the place of the short finish cards.
      const asked = answered.filter((id) => !id.startsWith('finish:'));
      expect(cards.map(({ id }) => id)).toEqual(expect.arrayContaining(asked));
      await append(answerOn(FIRST_DAY, answered[0], 'good', { deck }));
    }
    await expectCachesToEqualReplay();
  });
});
