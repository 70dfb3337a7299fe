import { transact } from './database';
import type { Companion } from './local';
import type { UserList } from './schema';
import { laterThan } from './settings';

export function writeList(list: UserList, companion?: Companion): Promise<void> {
  return transact(['lists', 'local'], 'readwrite', async (transaction) => {
    if (companion) await transaction.objectStore('local').put(companion.value, companion.key);
    const store = transaction.objectStore('lists');
    const before = await store.get(list.id);
    await store.put({ ...before, ...list, changedAt: laterThan(before, list.changedAt) });
  });
}
