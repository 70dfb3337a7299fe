import { mayBeRespelled, presentCardId } from '../../games/hangman/course/respelled';
import type { LogDraft, LogEntry } from '../../training/log';
import { withoutPoints } from '../../words/spelling/script';
import { asOneHistory } from './wordle-decks';

/**
 * The log is never rewritten, so an answer from an earlier version is brought up to date as it is
 * read: with its card's present id, and with the words that it named.
 */
export function asReadToday<Entry extends LogDraft>(entry: Entry): Entry {
  if (entry.kind !== 'answer' || entry.mode === 'play') return entry;
  const { deck, card, rating, guesses, target, named } = entry;
  if (mayBeRespelled(card)) return { ...entry, card: presentCardId(card) };
  if (named || !(card.startsWith('words:') || deck.startsWith('kilordle/'))) return entry;
  // These cards log all their words on a clean pass, and otherwise only the wrong or forgotten one.
  return {
    ...entry,
    named: rating === 'good' ? guesses.map(withoutPoints) : [],
    target: target && withoutPoints(target),
  };
}

/** For entries among which are all those of any Wordle deck that bear on each other. */
export function logAsRead(entries: LogEntry[]): LogEntry[] {
  return asOneHistory(entries).map(asReadToday);
}
