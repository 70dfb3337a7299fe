/** Releases made a deck of each newer Wordle list, and copied the history into it. All are now one. */

import { WORDLE_DECK } from '../../games/wordle/course-id';
import { hashText } from '../../text';
import { standingResets, type Answer, type LogEntry, type Ordered } from '../../training/log';

export const WORDLE_DECKS = 'wordle/';

/** An order this much lower comes before every real one. */
const SET_BACK = 2 ** 52;

export function deckAsRead(deck: string): string {
  return deck.startsWith(WORDLE_DECKS) ? WORDLE_DECK : deck;
}

/**
 * Without the copies. A release's reset was of one deck, and so sets aside only the answers that
 * had no copy in another: those are put first, with that reset just after them.
 */
export function asOneHistory(entries: LogEntry[]): LogEntry[] {
  const answers = entries.filter(
    (entry): entry is Ordered<Answer> =>
      entry.kind === 'answer' && entry.deck.startsWith(WORDLE_DECKS),
  );
  const decks = [...new Set(answers.map(({ deck }) => deck))].filter(
    (deck) => deck !== WORDLE_DECK,
  );
  if (decks.length === 0) return entries;
  const sources = new Map(
    decks.flatMap((deck) => answers.map(({ id }) => [hashText(`${deck} ${id}`), id])),
  );
  const originalOf = (id: string): string => (sources.has(id) ? originalOf(sources.get(id)!) : id);
  const resets = standingResets(entries).filter(({ everyList }) => !everyList);
  const kept = new Set(
    answers
      .filter(
        (answer) =>
          !resets.some((reset) => reset.deck === answer.deck && reset.order > answer.order),
      )
      .map(({ id }) => originalOf(id)),
  );
  return entries.flatMap((entry) => {
    if (entry.kind === 'undo' || !entry.deck?.startsWith(WORDLE_DECKS)) return entry;
    const own = { ...entry, deck: WORDLE_DECK };
    if (entry.kind === 'reset') return entry.everyList ? own : { ...own, order: -1 };
    return sources.has(entry.id)
      ? []
      : kept.has(entry.id)
        ? own
        : { ...own, order: entry.order - SET_BACK };
  });
}
