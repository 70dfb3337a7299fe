import type { Day } from '../training/days';
import type { DayTotals, Tally } from '../training/history/replay';
import type { CardState } from '../training/schedule/card-state';
import { transact } from './database';
import type { AnyTransaction, Store, Transaction } from './schema';

export const HISTORY_STORES: Store[] = ['log', 'cards', 'days', 'local'];

/** Raise this when a replay would give other caches, and every device rebuilds its own. */
const CACHE_VERSION = 3;
const SEAL_KEY = 'caches';

/** What the caches looked like when last written. A mismatch means that they are stale or cut. */
export interface Seal {
  version: number;
  order: number;
  cards: number;
  days: number;
}

export function deckRange(deck: string): IDBKeyRange {
  // Arrays sort after every other key.
  return IDBKeyRange.bound([deck], [deck, []]);
}

export function isSoundState(state: CardState): boolean {
  const { stability, difficulty, firstDay, lastDay, right, owed, targets } = state;
  return (
    [stability, difficulty, firstDay, lastDay].every(Number.isFinite) &&
    stability > 0 &&
    difficulty >= 1 &&
    typeof right === 'boolean' &&
    typeof owed === 'boolean' &&
    Array.isArray(targets?.played)
  );
}

function isSoundTally(tally: Tally | undefined): boolean {
  if (!Array.isArray(tally?.instead)) return false;
  const { answers, misses, games, wins, duration, review } = tally;
  const stability = review === null ? 0 : review?.stability;
  return Number.isFinite(answers + misses + games + wins + duration + stability);
}

export function isSoundDay({ day, cards }: DayTotals): boolean {
  return Number.isInteger(day) && cards instanceof Map && [...cards.values()].every(isSoundTally);
}

export async function highestOrder(transaction: AnyTransaction): Promise<number> {
  const last = await transaction.objectStore('log').index('order').openKeyCursor(null, 'prev');
  return last?.key ?? 0;
}

/** The seal, if it is of this version and covers the log up to `order`. */
export async function readSeal(
  transaction: AnyTransaction,
  order: number,
): Promise<Seal | undefined> {
  const seal = (await transaction.objectStore('local').get(SEAL_KEY)) as Seal | undefined;
  return seal?.version === CACHE_VERSION && seal.order === order ? seal : undefined;
}

export async function writeSeal(
  transaction: Transaction,
  seal: Omit<Seal, 'version'>,
): Promise<void> {
  await transaction.objectStore('local').put({ ...seal, version: CACHE_VERSION }, SEAL_KEY);
}

/** Comes before any long write: some browsers commit the first part of one that is cut off. */
export function breakSeal(transaction: Transaction): Promise<void> {
  return transaction.objectStore('local').delete(SEAL_KEY);
}

async function isSealed(transaction: AnyTransaction): Promise<boolean> {
  const order = await highestOrder(transaction);
  const [seal, cards, days] = await Promise.all([
    readSeal(transaction, order),
    transaction.objectStore('cards').count(),
    transaction.objectStore('days').count(),
  ]);
  const isEmpty = order + cards + days === 0;
  return isEmpty || (seal?.cards === cards && seal.days === days);
}

/** Reads from the caches, rebuilding them first if they are stale or damaged. */
async function readCached<Item>(
  read: (transaction: AnyTransaction) => Promise<Item[]>,
  isSound: (item: Item) => boolean,
): Promise<Item[]> {
  const [sealed, items] = await transact(HISTORY_STORES, 'readonly', (transaction) =>
    Promise.all([isSealed(transaction), read(transaction)]),
  );
  if (sealed && items.every(isSound)) return items;
  const { rebuildCaches } = await import('./rebuild');
  return transact(HISTORY_STORES, 'readwrite', async (transaction) => {
    await rebuildCaches(transaction);
    return read(transaction);
  });
}

export function readCardStates(deck: string): Promise<CardState[]> {
  return readCached(
    (transaction) => transaction.objectStore('cards').getAll(deckRange(deck)),
    isSoundState,
  );
}

/** Earliest first. */
export function readDayTotals(deck: string): Promise<DayTotals[]> {
  return readCached(
    (transaction) => transaction.objectStore('days').getAll(deckRange(deck)),
    isSoundDay,
  );
}

/** The days with any answer, in any deck. */
export async function readPractisedDays(): Promise<Day[]> {
  const keys = await transact(['days'], 'readonly', (transaction) =>
    transaction.objectStore('days').getAllKeys(),
  );
  return keys.map(([, day]) => day);
}

/** How many entries are later than `order`. It stops counting at `limit`, so it stays quick. */
export async function countEntriesAfter(order: number, limit: number): Promise<number> {
  const later = IDBKeyRange.lowerBound(order, true);
  const keys = await transact(['log'], 'readonly', (transaction) =>
    transaction.objectStore('log').index('order').getAllKeys(later, limit),
  );
  return keys.length;
}
