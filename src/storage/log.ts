import { standingAnswers, type LogEntry } from '../training/log';
import { transact } from './database';
import type { AnyTransaction } from './schema';

/** Device state, such as the round, that must be saved with an entry or not at all. */
export interface Companion {
  key: string;
  value: unknown;
}

/** A card's answers, with every undo and reset that might bear on them. */
export async function entriesOfCard(
  transaction: AnyTransaction,
  deck: string,
  card: string,
): Promise<LogEntry[]> {
  const log = transaction.objectStore('log');
  const parts = await Promise.all([
    log.index('card').getAll([deck, card]),
    log.index('kind').getAll('undo'),
    log.index('kind').getAll('reset'),
  ]);
  return parts.flat();
}

/** Replays the undone answer's card alone, and rewrites its share of the days from then on. */
/** One card's standing answers, earliest first. */
export function readCardAnswers(deck: string, card: string): Promise<LogEntry[]> {
  return transact(['log'], 'readonly', async (transaction) =>
    standingAnswers(await entriesOfCard(transaction, deck, card)),
  );
}

/** Every reset, with every undo that might bear on one. */
export function readResets(): Promise<LogEntry[]> {
  return transact(['log'], 'readonly', async (transaction) => {
    const kinds = transaction.objectStore('log').index('kind');
    return (await Promise.all([kinds.getAll('reset'), kinds.getAll('undo')])).flat();
  });
}

/** How many entries are later than `order`. It stops counting at `limit`, so it stays quick. */
export async function countEntriesAfter(order: number, limit: number): Promise<number> {
  const later = IDBKeyRange.lowerBound(order, true);
  const keys = await transact(['log'], 'readonly', (transaction) =>
    transaction.objectStore('log').index('order').getAllKeys(later, limit),
  );
  return keys.length;
}
