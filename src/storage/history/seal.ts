import type { AnyTransaction, Transaction } from '../schema';

/** Raise this when a replay would give other caches, and every device rebuilds its own. */
const CACHE_VERSION = 9;
const SEAL_KEY = 'caches';

/** What the caches looked like when last written. A mismatch means that they are stale or cut. */
export interface Seal {
  version: number;
  order: number;
  cards: number;
  days: number;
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

export async function isSealed(transaction: AnyTransaction): Promise<boolean> {
  const order = await highestOrder(transaction);
  const [seal, cards, days] = await Promise.all([
    readSeal(transaction, order),
    transaction.objectStore('cards').count(),
    transaction.objectStore('days').count(),
  ]);
  const isEmpty = order + cards + days === 0;
  return isEmpty || (seal?.cards === cards && seal.days === days);
}
