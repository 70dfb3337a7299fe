import { readFrom, transact } from './database';
import { DEALT_SLOTS, type LocalKey, type LocalRecord, type LocalValue } from './local';
import type { Transaction } from './schema';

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
