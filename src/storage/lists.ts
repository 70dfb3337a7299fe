import { readFrom, transact } from './database';
import { changedList } from './list-members';
import type { Companion } from './local';
import type { UserList } from './schema';

/** Deleted lists too: they stay as markers, so that a merge does not bring them back. */
export function readStoredLists(): Promise<UserList[]> {
  return readFrom('lists', (store) => store.getAll());
}

export function readStoredList(id: string): Promise<UserList | undefined> {
  return readFrom('lists', (store) => store.get(id));
}

/** Removes the cached courses, games, rounds and drafts of every deleted list. Their keys name it. */
export function purgeDeletedLists(): Promise<void> {
  return transact(['lists', 'files', 'local'], 'readwrite', async (transaction) => {
    const lists = transaction.objectStore('lists');
    for (const id of await lists.getAllKeys()) {
      if (!(await lists.get(id))?.deleted) continue;
      for (const store of [transaction.objectStore('files'), transaction.objectStore('local')]) {
        for (const key of await store.getAllKeys())
          if (`${key}:`.includes(`/${id}:`)) await store.delete(key);
      }
    }
  });
}

export function writeList(list: UserList, companion?: Companion): Promise<void> {
  return transact(['lists', 'local'], 'readwrite', async (transaction) => {
    if (companion) await transaction.objectStore('local').put(companion.value, companion.key);
    const store = transaction.objectStore('lists');
    await store.put(changedList(await store.get(list.id), list));
  });
}
