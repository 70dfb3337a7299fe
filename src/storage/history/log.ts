import { mayBeRespelled } from '../../games/hangman/course/respelled';
import type { LogEntry } from '../../training/log';
import { asReadToday } from './as-read';
import { readFrom, transact } from '../database';
import { deckRange, type AnyTransaction } from '../schema';

/** These answers under their cards' present ids, with every undo and reset that might bear on them. */
async function answersIn(transaction: AnyTransaction, range: IDBKeyRange): Promise<LogEntry[]> {
  const log = transaction.objectStore('log');
  const parts = await Promise.all([
    log.index('card').getAll(range),
    log.index('kind').getAll('undo'),
    log.index('kind').getAll('reset'),
  ]);
  return parts.flat().map(asReadToday);
}

export async function entriesOfCard(
  transaction: AnyTransaction,
  deck: string,
  card: string,
): Promise<LogEntry[]> {
  const range = mayBeRespelled(card) ? deckRange(deck) : IDBKeyRange.only([deck, card]);
  const entries = await answersIn(transaction, range);
  return entries.filter((entry) => entry.kind !== 'answer' || entry.card === card);
}

export function readDeckEntries(deck: string): Promise<LogEntry[]> {
  return transact(['log'], 'readonly', (transaction) => answersIn(transaction, deckRange(deck)));
}

export function readCardEntries(deck: string, card: string): Promise<LogEntry[]> {
  return transact(['log'], 'readonly', (transaction) => entriesOfCard(transaction, deck, card));
}

/** Every reset, with every undo that might bear on one. */
export function readResets(): Promise<LogEntry[]> {
  return readFrom('log', async (log) =>
    (await Promise.all(['reset', 'undo'].map((kind) => log.index('kind').getAll(kind)))).flat(),
  );
}

/** A deck's games, whose cards' ids begin with `game:`. */
export function readGameEntries(deck: string): Promise<LogEntry[]> {
  const range = IDBKeyRange.bound([deck, 'game:'], [deck, 'game;']);
  return transact(['log'], 'readonly', (transaction) => answersIn(transaction, range));
}

export function readEntriesFrom(prefix: string): Promise<LogEntry[]> {
  return readFrom('log', (log) => log.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
}
