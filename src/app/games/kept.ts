import { readEntriesFrom, readGameEntries } from '../../storage/history/log';
import type { Write } from '../../storage/writes';
import { isDayText, parseDay, type Day } from '../../training/days';
import { standingAnswers, type Answer } from '../../training/log';
import { loadEntries, undoOf } from '../store/history';
import { save } from '../store/outbox';

/** Past games, which are entries in the log, so that a backup and a merge carry them. */

/** The latest to be kept comes first. */
export async function loadGames(deck: string): Promise<Answer[]> {
  return standingAnswers(await loadEntries(() => readGameEntries(deck)))
    .filter((answer) => answer.deck === deck && answer.card.startsWith('game:'))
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

/**
 * The id for a game's correction, and the writes that take back each earlier version. Two tabs or
 * devices that correct one version arrive at one id, and so at one game.
 */
export async function correctionOf(id: string): Promise<{ id: string; writes: Write[] }> {
  const first = id.split('.')[0]!;
  const later = (await loadIdsFrom(`${first}.`)).filter((each) => !each.includes(faultId('', '')));
  const removals = await Promise.all([first, ...later].map(removalOf));
  return { id: `${first}.${later.length + 1}`, writes: removals.flat() };
}

export async function removeGame(id: string): Promise<void> {
  await save(...(await removalOf(id)));
}
