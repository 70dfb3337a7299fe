import { replay } from '../../training/history/replay';
import { standingAnswers } from '../../training/log';
import { logAsRead } from './as-read';
import type { Transaction } from '../schema';
import { breakSeal, highestOrder, writeSeal } from './seal';

export async function rebuildCaches(transaction: Transaction): Promise<void> {
  await breakSeal(transaction);
  const log = await transaction.objectStore('log').getAll();
  const { cards, days } = replay(standingAnswers(logAsRead(log)));
  const cardStore = transaction.objectStore('cards');
  const dayStore = transaction.objectStore('days');
  await Promise.all([
    cardStore.clear(),
    dayStore.clear(),
    ...cards.map((state) => cardStore.put(state)),
    ...days.map((totals) => dayStore.put(totals)),
  ]);
  const order = await highestOrder(transaction);
  await writeSeal(transaction, { order, cards: cards.length, days: days.length });
}
