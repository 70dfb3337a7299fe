import type { Day } from '../training/days';
import type { Whereabouts } from '../training/schedule/rests';
import { readFrom, transact } from './database';
import type { Transaction } from './schema';

/** The app deals these from how its user stands, so a merge or another course outdates them. */
export const DEALT_SLOTS = ['round', 'drill', 'daily', 'rehearsal', 'final'] as const;
/** Each deck has these places for a round or a game in progress. A Reset empties them all. */
export const SLOTS = [...DEALT_SLOTS, 'game', 'reversed'] as const;

export type Slot = (typeof SLOTS)[number];

/** What this device keeps for itself, by key. The values that the user can lose are checked as they are read. */
interface LocalValues {
  /** Counts the merges that changed anything. */
  merges: number;

  backupPutOff: Day;
  whereabouts: Whereabouts;

  /** The ids of games. */
  [waiting: `unjudged:${string}`]: string[];
  [slot: `${Slot}:${string}`]: unknown;
  [draft: `draft:${string}`]: unknown;
}

export type LocalKey = keyof LocalValues;
export type LocalValue<Key extends LocalKey> = LocalValues[Key] | undefined;

export interface LocalRecord {
  key: LocalKey;
  value: unknown;
}

export const MERGES_KEY = 'merges';

/** Losing this state costs at most a place in a round or a game, so a failure passes in silence. */
export function readLocal<Key extends LocalKey>(key: Key): Promise<LocalValue<Key>> {
  return readFrom('local', (store) => store.get(key) as Promise<LocalValue<Key>>).catch(
    () => undefined,
  );
}

function keysFrom(prefix: LocalKey): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** Every value whose key begins so. */
export function readLocalsFrom(prefix: LocalKey): Promise<LocalRecord[]> {
  const range = keysFrom(prefix);
  return readFrom('local', async (store) => {
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => ({ key: key as LocalKey, value: values[index] }));
  });
}

/** Undefined removes the key. */
export async function putLocal(
  transaction: Transaction,
  { key, value }: LocalRecord,
): Promise<void> {
  const store = transaction.objectStore('local');
  await (value === undefined ? store.delete(key) : store.put(value, key));
}

export function writeLocal<Key extends LocalKey>(key: Key, value: LocalValue<Key>): Promise<void> {
  return transact(['local'], 'readwrite', (transaction) => putLocal(transaction, { key, value }));
}

/** Of every deck. */
export async function clearDealt(transaction: Transaction): Promise<void> {
  const store = transaction.objectStore('local');
  await Promise.all(DEALT_SLOTS.map((slot) => store.delete(keysFrom(`${slot}:`))));
}
