import { readFrom, transact } from './database';

/** Counts the merges that changed anything. */
export const MERGES_KEY = 'merges';

/** Losing this state costs at most a place in a round or a game, so a failure passes in silence. */
export function readLocal(key: string): Promise<unknown> {
  return readFrom('local', (store) => store.get(key)).catch(() => undefined);
}

/** Every value whose key begins so. */
export function readLocalsFrom(prefix: string): Promise<Companion[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return readFrom('local', async (store) => {
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => ({ key, value: values[index] }));
  }).catch(() => []);
}

/** Undefined removes the key. */
export async function writeLocal(key: string, value: unknown): Promise<void> {
  await transact(['local'], 'readwrite', async (transaction) => {
    const store = transaction.objectStore('local');
    await (value === undefined ? store.delete(key) : store.put(value, key));
  });
}

/** Device state, such as the round, that must be saved with an entry or a list, or not at all. */
export interface Companion {
  key: string;
  value: unknown;
}
