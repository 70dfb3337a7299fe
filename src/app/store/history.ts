import { readDayTotals } from '../../storage/history/caches';
import { readCardEntries } from '../../storage/history/log';
import type { DayTotals } from '../../training/history/replay';
import { standingAnswers, type Answer } from '../../training/log';
import { flush } from './outbox';
import { withPendingCaches, withPendingEntries } from './pending';
import { readOr, storedStates } from './stored';

export async function loadDayTotals(deck: string): Promise<DayTotals[]> {
  await flush();
  const days = await readOr(readDayTotals(deck), []);
  const cards = storedStates.value.get(deck) ?? [];
  return withPendingCaches(deck, { cards, days }).days.sort((a, b) => a.day - b.day);
}

export async function loadCardAnswers(deck: string, card: string): Promise<Answer[]> {
  await flush();
  const entries = withPendingEntries(await readOr(readCardEntries(deck, card), []));
  return standingAnswers(entries).filter((answer) => answer.deck === deck && answer.card === card);
}
