import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { expect } from 'vitest';
import { asReadToday } from '../../src/storage/history/as-read';
import { readBackup } from '../../src/storage/backup/backup';
import { disconnect, transact } from '../../src/storage/database';
import type { Store } from '../../src/storage/schema';
import { replay } from '../../src/training/history/replay';
import { standingAnswers } from '../../src/training/log';

export function freshDatabase() {
  disconnect();
  globalThis.indexedDB = new IDBFactory();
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
