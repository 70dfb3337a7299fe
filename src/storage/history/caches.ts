import type { Day } from '../../training/days';
import type { CardState } from '../../training/schedule/cards/card-state';
import { readFrom, transact } from '../database';
import { deckRange, type AnyTransaction, type Store } from '../schema';
import { isSealed } from './seal';

export const HISTORY_STORES: Store[] = ['log', 'cards', 'days', 'local'];

export function isSoundState(state: CardState): boolean {
  const { stability, difficulty, firstDay, lastDay, rightDays, missedDays, right, owed, targets } =
    state;
  return (
    [stability, difficulty, firstDay, lastDay, rightDays, missedDays].every(Number.isFinite) &&
    stability > 0 &&
    difficulty >= 1 &&
    typeof right === 'boolean' &&
    typeof owed === 'boolean' &&
    Array.isArray(targets?.played) &&
    (state.words === undefined || state.words instanceof Map)
  );
}

/** Reads from the caches, rebuilding them first if they are stale or damaged. */
export async function readCached<Item>(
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

/** The days with any answer, in any deck. */
export async function readPractisedDays(): Promise<Day[]> {
  const keys = await readFrom('days', (store) => store.getAllKeys());
  return keys.map(([, day]) => day);
}
