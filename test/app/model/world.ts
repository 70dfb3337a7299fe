import { IDBDatabase, IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import type { Random } from '../../../src/random';
import { loadDump } from '../../storage/database';
import { memoryStorage, openPage, setClock } from '../app';

export const SHIPPED = 'hangman/toki-pona';
export const WORDLE = 'wordle/classic';
export const OWN = 'hangman/mine';

/** What one device's user has done, or has merged in. Each field is a set that only grows. */
export const NOTHING_DONE = {
  /** The ids of answers and games. */
  given: [],
  takenBack: [],
  /** As "form – meaning". No row is ever typed twice. */
  typed: [],
  removed: [],
  /** The rows that went with their list. */
  deleted: [],
};

export type Deeds = Record<keyof typeof NOTHING_DONE, string[]>;

function dumpOf(database, transaction) {
  const read = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const stores = [...database.objectStoreNames].map(async (name) => {
    const store = transaction.objectStore(name);
    const indexes = [...store.indexNames].map((index) => store.index(index));
    const [keys, values] = await Promise.all([read(store.getAllKeys()), read(store.getAll())]);
    const records = keys.map((key, index) => ({ key, value: values[index] }));
    return { name, keyPath: store.keyPath, indexes, records };
  });
  return Promise.all(stores).then((all) => ({ name: database.name, version: 1, stores: all }));
}

/** Two devices, of which one is in the hand. */
export class World {
  app;
  readonly devices = [0, 1].map(() => ({
    database: new IDBFactory(),
    stash: memoryStorage(),
    deeds: NOTHING_DONE as Deeds,
    clockError: 0,
  }));
  device = this.devices[0];
  /** Every backup that was taken, with the deeds that it holds. */
  readonly backups = [];
  /** The deeds before the present action, and after each of its steps. */
  stages: Deeds[] = [];
  time = Date.parse('2027-03-01T12:00');
  private serial = 0;

  constructor(readonly random: Random) {}

  /** A text that no one has typed yet. */
  fresh() {
    return 'x'.repeat(++this.serial);
  }

  did(more: Partial<Deeds>) {
    const joined = Object.entries(this.device.deeds).map(([field, items]) => [
      field,
      [...new Set([...items, ...(more[field] ?? [])])],
    ]);
    this.stages.push((this.device.deeds = Object.fromEntries(joined)));
  }

  wait(minutes: number) {
    setClock(new Date((this.time += minutes * 60_000) + this.device.clockError).toISOString());
    this.app?.checkDay();
  }

  async settle() {
    await this.app.settle();
    await this.app.judgeGames(this.app.study.value.course);
    await this.app.flush();
  }

  async open(device = this.device) {
    this.device = device;
    this.app = undefined;
    this.wait(1);
    vi.stubGlobal('indexedDB', device.database);
    vi.stubGlobal('localStorage', device.stash);
    this.app = await openPage();
    await this.settle();
  }

  /** Runs the action, and then starts again from the disk as it was after that many of its writes. */
  async interrupt(action: () => Promise<void>, writes: number) {
    const begin = IDBDatabase.prototype.transaction;
    let dump;
    const spy = vi.spyOn(IDBDatabase.prototype, 'transaction');
    spy.mockImplementation(function (stores, mode, options) {
      if (mode === 'readwrite' && writes-- === 0)
        dump = dumpOf(this, begin.call(this, this.objectStoreNames));
      return begin.call(this, stores, mode, options);
    });
    await action();
    await this.settle();
    spy.mockRestore();
    if (!dump) return false;
    vi.stubGlobal('indexedDB', (this.device.database = new IDBFactory()));
    await loadDump(await dump);
    await this.open();
    return true;
  }
}
