import { parseDay, type Day } from '../../training/days';
import { replay, type Tally } from '../../training/history/replay';
import { standingAnswers, type Answer, type LogDraft, type Undo } from '../../training/log';
import { asReadToday } from './as-read';
import { isSoundState } from './caches';
import { isSoundDay } from './day-totals';
import { entriesOfCard } from './log';
import { rebuildCaches } from './rebuild';
import { deckRange, type Transaction } from '../schema';
import { highestOrder, readSeal, writeSeal, type Seal } from './seal';
import { deckAsRead } from './wordle-decks';

type Sizes = Pick<Seal, 'cards' | 'days'>;

/** Appends an entry and brings the caches up to date. False, and no change, if it is there already. */
export async function appendEntry(transaction: Transaction, draft: LogDraft): Promise<boolean> {
  const log = transaction.objectStore('log');
  const [written, highest] = await Promise.all([log.getKey(draft.id), highestOrder(transaction)]);
  if (written !== undefined) return false;

  const order = Math.max(draft.time, highest + 1);
  const [seal] = await Promise.all([readSeal(transaction, highest), log.add({ ...draft, order })]);
  // A page of a release may have left an entry of a deck that is no more.
  const isPlain = draft.kind === 'undo' || deckAsRead(draft.deck) === draft.deck;
  const sizes = seal && isPlain && (await updateCaches(transaction, asReadToday(draft), seal));
  await (sizes ? writeSeal(transaction, { ...sizes, order }) : rebuildCaches(transaction));
  return true;
}

/** Gives the caches' new sizes, or nothing if they must be rebuilt. */
async function updateCaches(
  transaction: Transaction,
  draft: LogDraft,
  sizes: Sizes,
): Promise<Sizes | undefined> {
  if (draft.kind === 'answer') return cacheAnswer(transaction, draft, sizes);
  if (draft.kind === 'undo') return cacheUndo(transaction, draft, sizes);

  const range = deckRange(draft.deck);
  const cards = transaction.objectStore('cards');
  const days = transaction.objectStore('days');
  const [cardCount, dayCount] = await Promise.all([cards.count(range), days.count(range)]);
  await Promise.all([cards.delete(range), days.delete(range)]);
  return { cards: sizes.cards - cardCount, days: sizes.days - dayCount };
}

async function cacheAnswer(
  transaction: Transaction,
  answer: Answer,
  sizes: Sizes,
): Promise<Sizes | undefined> {
  const cards = transaction.objectStore('cards');
  const days = transaction.objectStore('days');
  const [state, totals] = await Promise.all([
    cards.get([answer.deck, answer.card]),
    days.get([answer.deck, parseDay(answer.day)]),
  ]);
  const before = { cards: state ? [state] : [], days: totals ? [totals] : [] };
  if (!before.cards.every(isSoundState) || !before.days.every(isSoundDay)) return undefined;

  const after = replay([answer], before);
  await Promise.all([...after.cards.map((state) => cards.put(state)), days.put(after.days[0]!)]);
  return {
    cards: sizes.cards + after.cards.length - before.cards.length,
    days: sizes.days + after.days.length - before.days.length,
  };
}

/** Replays the undone answer's card alone. An undone reset brings back a whole deck, so that rebuilds. */
async function cacheUndo(
  transaction: Transaction,
  { undoes }: Undo,
  sizes: Sizes,
): Promise<Sizes | undefined> {
  const undone = await transaction.objectStore('log').get(undoes);
  if (undone?.kind !== 'answer') return undone?.kind === 'reset' ? undefined : sizes;

  const [deck, { card }] = [deckAsRead(undone.deck), asReadToday(undone)];
  const cards = transaction.objectStore('cards');
  const [entries, hadState] = await Promise.all([
    entriesOfCard(transaction, deck, card),
    cards.count([deck, card]),
  ]);
  const after = replay(standingAnswers(entries));
  await (after.cards[0] ? cards.put(after.cards[0]) : cards.delete([deck, card]));

  let dayCount = sizes.days;
  const since = entries.filter(({ kind, order }) => kind === 'answer' && order >= undone.order);
  for (const day of new Set(since.map((entry) => parseDay(entry.day)))) {
    const tally = after.days.find((totals) => totals.day === day)?.cards.get(card);
    const emptied = await replaceTally(transaction, [deck, day], card, tally);
    if (emptied === undefined) return undefined;
    dayCount -= emptied;
  }
  return { cards: sizes.cards + after.cards.length - hadState, days: dayCount };
}

/** Rewrites one card's share of a day. Gives the number of days that this removed, or nothing for a damaged one. */
async function replaceTally(
  transaction: Transaction,
  key: [string, Day],
  card: string,
  tally: Tally | undefined,
): Promise<number | undefined> {
  const days = transaction.objectStore('days');
  const totals = await days.get(key);
  if (!totals) return tally ? undefined : 0;
  if (!isSoundDay(totals)) return undefined;
  if (tally) totals.cards.set(card, tally);
  else totals.cards.delete(card);
  await (totals.cards.size > 0 ? days.put(totals) : days.delete(key));
  return Number(totals.cards.size === 0);
}
