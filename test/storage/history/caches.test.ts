import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readCardStates, readPractisedDays } from '../../../src/storage/history/caches';
import { transact } from '../../../src/storage/database';
import { readDayTotals } from '../../../src/storage/history/day-totals';
import { readCardEntries, readDeckEntries, readResets } from '../../../src/storage/history/log';
import type { Store } from '../../../src/storage/schema';
import { standingAnswers } from '../../../src/training/log';
import { answerOn, FIRST_DAY } from '../../training/learner';
import { idsOf } from '../../training/made-up';
import { append, expectCachesToEqualReplay, freshDatabase, rawStore } from '../database';

const answer = (id: string, card: string, day = 0, rest = {}) =>
  answerOn(FIRST_DAY + day, card, 'good', { id, deck: 'one', time: 1, ...rest });
const stamp = { time: 1, day: '2027-03-01' };
const undo = (id: string, undoes: string) => ({ ...stamp, id, kind: 'undo', undoes }) as const;
const reset = (id: string, deck: string) => ({ ...stamp, id, kind: 'reset', deck }) as const;
const readCaches = async () => [await readCardStates('one'), await readDayTotals('one')];

async function appendAll(...drafts) {
  for (const draft of drafts) await append(draft);
}

async function damage(store: Store, change: (record) => object) {
  const [record] = await rawStore(store);
  const key = store === 'local' ? 'caches' : undefined;
  await transact([store], 'readwrite', (transaction) =>
    transaction.objectStore(store).put({ ...record, ...change(record) }, key),
  );
}

const tally = (change: object) => (day) => ({
  cards: new Map([...day.cards, ['a', { ...day.cards.get('a'), ...change }]]),
});

beforeEach(freshDatabase);
afterEach(() => vi.restoreAllMocks());

it.each([
  ['cards', () => ({ stability: 0 })],
  ['cards', () => ({ difficulty: 0 })],
  ['cards', () => ({ lastDay: NaN })],
  ['cards', () => ({ right: 'yes' })],
  ['cards', () => ({ owed: undefined })],
  ['cards', () => ({ targets: undefined })],
  ['days', () => ({ cards: {} })],
  ['days', (day) => ({ cards: new Map([...day.cards, ['a', undefined]]) })],
  ['days', tally({ slips: null })],
  ['days', tally({ wins: NaN })],
  ['days', tally({ review: undefined })],
] as const)(
  'a damaged field in %s is mended by a read or an answer (%#)',
  async (store, change) => {
    await appendAll(answer('1', 'a'), answer('2', 'b'));
    const sound = await readCaches();
    await damage(store, change);
    expect(await readCaches()).toEqual(sound);
    await damage(store, change);
    await append(answer('3', 'a'));
    await expectCachesToEqualReplay();
  },
);

it('caches from another version are rebuilt, however sound they look', async () => {
  await append(answer('1', 'a'));
  const sound = await readCaches();
  await damage('cards', () => ({ stability: 99 }));
  await damage('local', () => ({ version: 0 }));
  expect(await readCaches()).toEqual(sound);
});

it.each([[['cards']], [['days']], [['cards', 'days']]] as [Store[]][])(
  'a read rebuilds %j if they were emptied',
  async (stores) => {
    await append(answer('1', 'a'));
    const sound = await readCaches();
    for (const store of stores)
      await transact([store], 'readwrite', (transaction) => transaction.objectStore(store).clear());
    expect(await readCaches()).toEqual(sound);
  },
);

it.each([
  ['damaged', () => damage('days', tally({ slips: null }))],
  ['missing', () => transact(['days'], 'readwrite', (work) => work.objectStore('days').clear())],
])('an undo mends a day that is %s', async (_, spoil) => {
  await appendAll(answer('1', 'a'), answer('2', 'b'), answer('3', 'b'));
  await spoil();
  await append(undo('4', '3'));
  await expectCachesToEqualReplay();
});

it('sound caches are kept up to date without a rebuild', async () => {
  await append(answer('1', 'a'));
  const clear = vi.spyOn(IDBObjectStore.prototype, 'clear');
  for (const draft of [
    answer('2', 'a', 1),
    answer('3', 'a', 1),
    answer('4', 'b', 2),
    answer('5', 'game', 0, { mode: 'play' }),
    answer('6', 'a', 0, { deck: 'two' }),
    undo('7', '2'),
    undo('8', '4'),
    undo('9', '4'),
    undo('10', 'nothing'),
    reset('11', 'two'),
  ]) {
    await append(draft);
    await readCaches();
  }
  expect(clear).not.toHaveBeenCalled();
  await expectCachesToEqualReplay();
});

it("an answer gives back its card's state, even when it is repeated", async () => {
  for (let times = 0; times < 2; times++)
    expect(await append(answer('1', 'a'))).toMatchObject({ card: 'a', lastDay: FIRST_DAY });
});

async function answersOf(deck: string, card: string) {
  return standingAnswers(await readCardEntries(deck, card));
}

it('reads a card, a deck, the resets and the days', async () => {
  await appendAll(answer('1', 'a'), answer('2', 'b', 1), answer('3', 'a', 2), undo('4', '3'));
  await appendAll(reset('5', 'two'), answer('6', 'a', 5, { deck: 'two' }));
  expect(idsOf(await answersOf('one', 'a'))).toBe('1');
  expect([...idsOf(await readDeckEntries('one'))].sort().join('')).toBe('12345');
  expect([...idsOf(await readResets())].sort().join('')).toBe('45');
  expect(await readPractisedDays()).toEqual([0, 1, 5].map((day) => FIRST_DAY + day));
});

it("a card's answers include those under its earlier spelling, and no others", async () => {
  await appendAll(answer('1', 'letter:_ς/=α'), answer('2', 'letter:_σ/=α'), answer('3', 'other'));
  expect(idsOf(await answersOf('one', 'letter:_σ/=α'))).toBe('12');
  expect(await readCardStates('one')).toMatchObject([{ card: 'letter:_σ/=α' }, { card: 'other' }]);
});
