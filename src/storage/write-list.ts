import { transact } from './database';
import { changedList } from './list-members';
import type { Companion } from './local';
import type { UserList } from './schema';

export function writeList(list: UserList, companion?: Companion): Promise<void> {
  return transact(['lists', 'local'], 'readwrite', async (transaction) => {
    if (companion) await transaction.objectStore('local').put(companion.value, companion.key);
    const store = transaction.objectStore('lists');
    await store.put(changedList(await store.get(list.id), list));
  });
}
