import { readDayTotals } from '../../storage/history/day-totals';
import { readCardEntries } from '../../storage/history/log';
import type { Write } from '../../storage/writes';
import type { DayTotals } from '../../training/history/replay';
import { type Answer, type LogEntry, standingAnswers } from '../../training/log';
import { stamp } from '../clock';
import { flush } from './outbox';
import { withPendingCaches, withPendingEntries } from './pending';
import { readOr, storedStates } from './stored';

/** Reads what is stored once the outbox has had its turn, so that no caller can forget to wait for it. */
export async function readFlushed<Value>(
  read: () => Promise<Value>,
  otherwise: Value,
): Promise<Value> {
  await flush();
  return readOr(read(), otherwise);
}

/** The one way to read the log: the entries that `read` finds, and all that storage has refused. */
export async function loadEntries(read: () => Promise<LogEntry[]>): Promise<LogEntry[]> {
  return withPendingEntries(await readFlushed(read, []));
}

export async function loadDayTotals(deck: string): Promise<DayTotals[]> {
  const days = await readFlushed(() => readDayTotals(deck), []);
  const cards = storedStates.value.get(deck) ?? [];
  return withPendingCaches(deck, { cards, days }).days.sort((a, b) => a.day - b.day);
}

export async function loadCardAnswers(deck: string, card: string): Promise<Answer[]> {
  const entries = await loadEntries(() => readCardEntries(deck, card));
  return standingAnswers(entries).filter((answer) => answer.deck === deck && answer.card === card);
}

export function undoOf(undoes: string): Write {
  return { type: 'entry', draft: { ...stamp(), kind: 'undo', undoes } };
}
