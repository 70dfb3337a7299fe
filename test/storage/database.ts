import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { expect } from 'vitest';
import { readBackup } from '../../src/storage/backup/backup';
import { disconnect, transact } from '../../src/storage/database';
import { asReadToday } from '../../src/storage/history/as-read';
import type { Store } from '../../src/storage/schema';
import { writeTogether } from '../../src/storage/writes';
import { replay } from '../../src/training/history/replay';
import { standingAnswers } from '../../src/training/log';
import 'fake-indexeddb/auto';

export function freshDatabase() {
  disconnect();
  globalThis.indexedDB = new IDBFactory();
}

const locals = (records) => records.map((record) => ({ type: 'local', ...record }));

export const append = (draft, ...records) =>
  writeTogether([{ type: 'entry', draft }, ...locals(records)]);
export const writeList = (list, ...records) =>
  writeTogether([{ type: 'list', list }, ...locals(records)]);
export const writeSetting = (key, value, time) =>
  writeTogether([{ type: 'setting', key, value, time }]);

export const fixture = (name: string) =>
  readFileSync(`test/fixtures/format-1/${name}.json`, 'utf8');

export const dumpOf = (name: string) =>
  JSON.parse(fixture(name), (_, value) => (value?.$map ? new Map(value.$map) : value));

/** Builds the database from the dump's own description, with no code from src. */
export async function loadDump(dump) {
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

export async function readLog() {
  return (await readBackup()).log;
}

export function rawStore(store: Store) {
  return transact([store], 'readonly', (transaction) => transaction.objectStore(store).getAll());
}

/** Reads the stores directly, because the app's own readers would mend them first. */
export async function expectCachesToEqualReplay() {
  const log = await readLog();
  const { cards, days } = replay(standingAnswers(log).map(asReadToday));
  const keyed = (records) =>
    Object.fromEntries(
      records.map((record) => [`${record.deck} ${record.card ?? record.day}`, record]),
    );
  expect(keyed(await rawStore('cards'))).toEqual(keyed(cards));
  expect(keyed(await rawStore('days'))).toEqual(keyed(days));
  if (log.length === 0) return;
  const seal = await transact(['local'], 'readonly', (transaction) =>
    transaction.objectStore('local').get('caches'),
  );
  expect(seal).toMatchObject({ cards: cards.length, days: days.length, order: log.at(-1)!.order });
}
