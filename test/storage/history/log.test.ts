import { beforeEach, describe, expect, it, vi } from 'vitest';
import { readCardStates } from '../../../src/storage/history/caches';
import { transact } from '../../../src/storage/database';
import { readFile, writeFile } from '../../../src/storage/files';
import { readDayTotals } from '../../../src/storage/history/day-totals';
import { readLocal } from '../../../src/storage/local';
import { readSettings } from '../../../src/storage/settings';
import { answerOn, FIRST_DAY } from '../../training/learner';
import {
  append,
  expectCachesToEqualReplay,
  freshDatabase,
  rawStore,
  readLog,
  writeSetting,
} from '../database';

const DECK = 'hangman/toki-pona';
const first = answerOn(FIRST_DAY, 'a', 'good');
const second = answerOn(FIRST_DAY + 2, 'a', 'again');
const stamp = { time: 5, day: '2027-03-03' };

beforeEach(freshDatabase);

describe('the log', () => {
  it('takes a repeated write once', async () => {
    const states = await Promise.all([append(first), append(first)]);
    expect(await readLog()).toEqual([{ ...first, order: first.time }]);
    expect(states[1]).toEqual(states[0]);
    await expectCachesToEqualReplay();
  });

  it('keeps its order when the clock goes back', async () => {
    await append(second);
    await append(first);
    expect((await readLog()).map(({ order }) => order)).toEqual([second.time, second.time + 1]);
  });

  it('undoes an answer, its schedule included, by adding an entry', async () => {
    await append(first);
    const before = [await readCardStates(DECK), await readDayTotals(DECK)];
    await append(second);
    await append({ ...stamp, id: 'undo', kind: 'undo', undoes: second.id });
    expect([await rawStore('cards'), await rawStore('days')]).toEqual(before);
    expect(await readLog()).toHaveLength(3);
  });

  it('resets one deck and leaves the others', async () => {
    await append(first);
    await append({ ...second, deck: `${DECK}2` });
    await append({ ...stamp, id: 'reset', kind: 'reset', deck: DECK });
    expect(await rawStore('cards')).toMatchObject([{ deck: `${DECK}2` }]);
    await expectCachesToEqualReplay();
  });

  it('writes the entry, the caches and the round together or not at all', async () => {
    await append(first, { key: 'round', value: 1 });
    const put = IDBObjectStore.prototype.put;
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
      if (this.name === 'cards') throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, args);
    });
    await expect(append(second, { key: 'round', value: 2 })).rejects.toMatchObject({
      failure: 'full',
    });
    full.mockRestore();
    expect([await readLog(), await readLocal('round')]).toMatchObject([[first], 1]);
    await expectCachesToEqualReplay();
  });
});

describe('caches', () => {
  const damages = {
    'missing states': (transaction) => transaction.objectStore('cards').clear(),
    'missing days': (transaction) => transaction.objectStore('days').delete([DECK, FIRST_DAY]),
    'a missing seal': (transaction) => transaction.objectStore('local').clear(),
    'a broken state': (transaction) =>
      transaction.objectStore('cards').put({ deck: DECK, card: 'a', stability: NaN }),
    'a broken day': (transaction) =>
      transaction
        .objectStore('days')
        .put({ deck: DECK, day: FIRST_DAY, cards: new Map([['a', {}]]) }),
    'a log that ran ahead': (transaction) =>
      transaction.objectStore('log').add({ ...second, id: 'late', order: 9e12 }),
  };

  it.each(Object.entries(damages))('are rebuilt after %s', async (_, damage) => {
    await append(first);
    await transact(['log', 'cards', 'days', 'local'], 'readwrite', damage);
    await append(second);
    await Promise.all([readCardStates(DECK), readDayTotals(DECK)]);
    await expectCachesToEqualReplay();
  });

  it('give a file only if it is the wanted version, undamaged', async () => {
    await writeFile('tree', 'v1', 'text');
    expect([await readFile('tree', 'v1'), await readFile('tree', 'v2')]).toEqual([
      'text',
      undefined,
    ]);
    const [file] = await rawStore('files');
    await transact(['files'], 'readwrite', (transaction) =>
      transaction.objectStore('files').put({ ...file, text: 'tent' }, 'tree'),
    );
    expect(await readFile('tree', 'v1')).toBeUndefined();
  });
});

it('counts a setting as changed later even when the clock went back', async () => {
  await writeSetting('retention', 0.9, 1000);
  await writeSetting('retention', 0.8, 10);
  expect(await readSettings()).toEqual({ retention: { value: 0.8, changedAt: 1001 } });
});
