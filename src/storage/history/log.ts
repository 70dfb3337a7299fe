import { mayBeRespelled } from '../../games/hangman/course/respelled';
import { WORDLE_DECK } from '../../games/wordle/course-id';
import type { LogEntry } from '../../training/log';
import { logAsRead } from './as-read';
import { readFrom, transact } from '../database';
import { deckRange, type AnyTransaction } from '../schema';
import { WORDLE_DECKS } from './wordle-decks';

/** The copies that releases made of Wordle's history can be told apart only all together. */
async function rangeToRead(
  transaction: AnyTransaction,
  deck: string,
  wanted: IDBKeyRange,
): Promise<IDBKeyRange> {
  if (deck !== WORDLE_DECK) return wanted;
  const all = IDBKeyRange.bound([WORDLE_DECKS], [`${WORDLE_DECKS}\uffff`]);
  const index = transaction.objectStore('log').index('card');
  const ends = await Promise.all([index.openKeyCursor(all), index.openKeyCursor(all, 'prev')]);
  return ends.some((end) => end && end.key[0] !== deck) ? all : wanted;
}

/** At least these answers of the deck, as read today, with every undo and reset that might bear on them. */
async function answersIn(
  transaction: AnyTransaction,
  deck: string,
  range = deckRange(deck),
): Promise<LogEntry[]> {
  const log = transaction.objectStore('log');
  const parts = await Promise.all([
    log.index('card').getAll(await rangeToRead(transaction, deck, range)),
    log.index('kind').getAll('undo'),
    log.index('kind').getAll('reset'),
  ]);
  return logAsRead(parts.flat());
}

export async function entriesOfCard(
  transaction: AnyTransaction,
  deck: string,
  card: string,
): Promise<LogEntry[]> {
  const range = mayBeRespelled(card) ? deckRange(deck) : IDBKeyRange.only([deck, card]);
  const entries = await answersIn(transaction, deck, range);
  return entries.filter((entry) => entry.kind !== 'answer' || entry.card === card);
}

export function readDeckEntries(deck: string): Promise<LogEntry[]> {
  return transact(['log'], 'readonly', (transaction) => answersIn(transaction, deck));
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
  return transact(['log'], 'readonly', (transaction) => answersIn(transaction, deck, range));
}

export function readEntriesFrom(prefix: string): Promise<LogEntry[]> {
  return readFrom('log', (log) => log.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
}
