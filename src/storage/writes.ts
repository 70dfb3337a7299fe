import type { LogDraft } from '../training/log';
import type { CardState } from '../training/schedule/cards/card-state';
import { transact } from './database';
import { appendEntry } from './history/append';
import { HISTORY_STORES } from './history/caches';
import { LIST_STORES, putList } from './lists/lists';
import type { LocalRecord } from './local';
import { putLocal } from './local-store';
import type { Store, Transaction, UserList } from './schema';
import { changed } from './settings';

export type Write =
  | { type: 'entry'; draft: LogDraft }
  | { type: 'setting'; key: string; value: unknown; time: number }
  | { type: 'list'; list: UserList }
  | ({ type: 'local' } & LocalRecord);

const STORES: Record<Write['type'], Store[]> = {
  entry: HISTORY_STORES,
  setting: ['settings'],
  list: LIST_STORES,
  local: ['local'],
};

async function put(transaction: Transaction, write: Write): Promise<void> {
  if (write.type === 'local') await putLocal(transaction, write);
  if (write.type === 'list') await putList(transaction, write.list);
  if (write.type === 'setting') {
    const [{ key, value, time }, store] = [write, transaction.objectStore('settings')];
    await store.put(changed(await store.get(key), key, value, time), key);
  }
}

/**
 * Makes all of the writes, or none. If their entries are in the log already, they have been made
 * before, and nothing changes. Where the one entry is an answer, it returns that card's state.
 */
export function writeTogether(writes: readonly Write[]): Promise<CardState | undefined> {
  const drafts = writes.flatMap((write) => (write.type === 'entry' ? write.draft : []));
  const stores = [...new Set(writes.flatMap(({ type }) => STORES[type]))];

  return transact(stores, 'readwrite', async (transaction) => {
    let isNew = drafts.length === 0;
    for (const draft of drafts) if (await appendEntry(transaction, draft)) isNew = true;
    if (isNew) for (const write of writes) await put(transaction, write);

    const [draft, other] = drafts;
    if (draft?.kind !== 'answer' || other) return undefined;
    return transaction.objectStore('cards').get([draft.deck, draft.card]);
  });
}
