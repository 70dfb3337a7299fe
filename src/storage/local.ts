import { readFrom, transact } from './database';

/** Counts the merges that changed anything. */
export const MERGES_KEY = 'merges';

/** Losing this state costs at most a place in a round or a game, so a failure passes in silence. */
export function readLocal(key: string): Promise<unknown> {
  return readFrom('local', (store) => store.get(key)).catch(() => undefined);
}

export async function writeLocal(key: string, value: unknown): Promise<void> {
  await transact(['local'], 'readwrite', (transaction) =>
    transaction.objectStore('local').put(value, key),
  );
}

/** Device state, such as the round, that must be saved with an entry or a list, or not at all. */
export interface Companion {
  key: string;
  value: unknown;
}
