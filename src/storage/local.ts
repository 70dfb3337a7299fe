import type { Day } from '../training/days';
import type { Whereabouts } from '../training/schedule/rests';
import type { Round } from '../training/schedule/round';
import { readFrom, transact } from './database';

/** What this device keeps for itself, by key. The values that the user can lose are checked as they are read. */
interface LocalValues {
  /** Counts the merges that changed anything. */
  merges: number;
  /** The order of the last entry that is in a backup. */
  backedUpTo: number;
  backupPutOff: Day;
  whereabouts: Whereabouts;
  [round: `${'round' | 'drill'}:${string}`]: Round | null;
  /** The ids of games. */
  [waiting: `unjudged:${string}`]: string[];
  [slot: `${SlotName}:${string}`]: unknown;
  [draft: `draft:${string}`]: unknown;
}

export type SlotName = 'game' | 'daily' | 'rehearsal' | 'final' | 'reversed';
export type LocalKey = keyof LocalValues;
export type LocalValue<Key extends LocalKey> = LocalValues[Key] | undefined;

/** Device state, such as the round, that must be saved with an entry or a list, or not at all. */
export interface Companion {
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

/** Every value whose key begins so. */
export function readLocalsFrom(prefix: LocalKey): Promise<Companion[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return readFrom('local', async (store) => {
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => ({ key: key as LocalKey, value: values[index] }));
  });
}

/** Undefined removes the key. */
export async function writeLocal<Key extends LocalKey>(
  key: Key,
  value: LocalValue<Key>,
): Promise<void> {
  await transact(['local'], 'readwrite', async (transaction) => {
    const store = transaction.objectStore('local');
    await (value === undefined ? store.delete(key) : store.put(value, key));
  });
}
