import { hashText } from '../../text';
import { type LogEntry, standingAnswers } from '../../training/log';
import { HISTORY_STORES } from './caches';
import { transact } from '../database';
import { readDeckEntries } from './log';
import { rebuildCaches } from './rebuild';

/**
 * Copies one deck's answers to cards into another, so that a card of both has one past.
 * The copies' ids follow from the originals', so that doing it twice changes nothing.
 */
export async function carryAnswers(from: string, to: string): Promise<void> {
  const copyId = (id: string): string => hashText(`${to} ${id}`);
  const copies = standingAnswers(await readDeckEntries(from))
    .filter(({ deck, card }) => deck === from && !card.startsWith('game:'))
    .map((answer): LogEntry => ({
      ...answer,
      id: copyId(answer.id),
      deck: to,
      ...(answer.follows && { follows: copyId(answer.follows) }),
    }));
  await transact(HISTORY_STORES, 'readwrite', async (transaction) => {
    await Promise.all(copies.map((copy) => transaction.objectStore('log').put(copy)));
    await rebuildCaches(transaction);
  });
}
