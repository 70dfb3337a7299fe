import { readFrom, transact } from '../database';
import type { Store, Transaction, UserList } from '../schema';
import { changedList } from './versions';

export const LIST_STORES: Store[] = ['lists', 'settings', 'files', 'local'];

/** Deleted lists too: they stay as markers, so that a merge does not bring them back. */
export function readStoredLists(): Promise<UserList[]> {
  return readFrom('lists', (store) => store.getAll());
}

export function readStoredList(id: string): Promise<UserList | undefined> {
  return readFrom('lists', (store) => store.get(id));
}

function namesList(key: string, { id }: UserList): boolean {
  return `${key}:`.includes(`/${id}:`);
}

/** Hooks and house rules spell out a list's words, so they go when it is deleted. */
export function isErasedBy(list: UserList, settingKey: string): boolean {
  return list.deleted && /^(hook|rules):/.test(settingKey) && namesList(settingKey, list);
}

/** Removes a deleted list's cached courses, its games, rounds and drafts, its hooks and its rules. */
export async function purgeIfDeleted(transaction: Transaction, list: UserList): Promise<void> {
  if (!list.deleted) return;
  for (const name of ['files', 'local', 'settings'] as const) {
    const store = transaction.objectStore(name);
    for (const key of await store.getAllKeys())
      if (name === 'settings' ? isErasedBy(list, key) : namesList(key, list))
        await store.delete(key);
  }
}

/** For what releases left behind, and what was written after a deletion. */
export function purgeDeletedLists(): Promise<void> {
  return transact(LIST_STORES, 'readwrite', async (transaction) => {
    const lists = transaction.objectStore('lists');
    for (const id of await lists.getAllKeys())
      await purgeIfDeleted(transaction, (await lists.get(id))!);
  });
}

export async function putList(transaction: Transaction, list: UserList): Promise<void> {
  const store = transaction.objectStore('lists');
  await store.put(changedList(await store.get(list.id), list));
  await purgeIfDeleted(transaction, list);
}
