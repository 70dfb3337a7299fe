import { WORDLE_DECK } from '../../games/wordle/course-id';
import { readEntriesFrom, readGameEntries } from '../../storage/history/log';
import { readStoredLists } from '../../storage/lists/lists';
import type { Write } from '../../storage/writes';
import { isDayText, parseDay, type Day } from '../../training/days';
import { compareEntries, standingAnswers, standingResets, type Answer } from '../../training/log';
import { loadEntries, readFlushed, undoOf } from '../store/history';
import { save } from '../store/outbox';

/** Past games, which are entries in the log, so that a backup and a merge carry them. */

/** Wordle's newer lists are decks of their own, but an update of one game, whose past they share. */
async function decksSharingGames(deck: string): Promise<string[]> {
  if (!deck.startsWith('wordle/')) return [deck];
  const lists = await readFlushed(readStoredLists, []);
  return [
    ...new Set([
      deck,
      WORDLE_DECK,
      ...lists.flatMap(({ id, guesses }) => (guesses ? `wordle/${id}` : [])),
    ]),
  ];
}

/** The latest to be kept comes first. */
export async function loadGames(deck: string): Promise<Answer[]> {
  const decks = await decksSharingGames(deck);
  const entries = await loadEntries(async () =>
    (await Promise.all(decks.map(readGameEntries))).flat(),
  );
  const reset = standingResets(entries).find((entry) => entry.deck === deck);
  return standingAnswers(entries)
    .filter(
      (answer) =>
        decks.includes(answer.deck) &&
        answer.card.startsWith('game:') &&
        (!reset || compareEntries(reset, answer) < 0),
    )
    .reverse();
}

/** Of a game that was played elsewhere, which may have been entered days later. */
export function dateOfGame({ setup }: Answer): Day | undefined {
  const { date } = (setup ?? {}) as { date?: unknown };
  return isDayText(date) ? parseDay(date) : undefined;
}

export function dayOfGame(game: Answer): Day {
  return dateOfGame(game) ?? parseDay(game.day);
}

export async function loadGamesByDay(deck: string): Promise<Answer[]> {
  return (await loadGames(deck)).sort((a, b) => dayOfGame(b) - dayOfGame(a));
}

/** Follows from its game's id, so that judging a game twice doubles nothing. */
export function faultId(game: string, turn: number | ''): string {
  return `${game}-fault-${turn}`;
}

async function loadIdsFrom(prefix: string): Promise<string[]> {
  const entries = await loadEntries(() => readEntriesFrom(prefix));
  return entries.map(({ id }) => id).filter((id) => id.startsWith(prefix));
}

/** An id under which a game can be kept. A removed game's own stays in the log, undone for good. */
export async function unusedId(id: string): Promise<string> {
  const { length } = await loadIdsFrom(id);
  return length === 0 ? id : `${id}.${length}`;
}

/** The writes that take a game back, with its faults. */
export async function removalOf(id: string): Promise<Write[]> {
  return [id, ...(await loadIdsFrom(faultId(id, '')))].map(undoOf);
}

export async function removeGame(id: string): Promise<void> {
  await save(...(await removalOf(id)));
}
