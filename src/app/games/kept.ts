import { readGameEntries, readIdsFrom } from '../../storage/history/log';
import { standingAnswers, type Answer } from '../../training/log';
import { stamp } from '../clock';
import { flush, save } from '../store/outbox';
import { pendingEntries, withPendingEntries } from '../store/pending';
import { readOr } from '../store/stored';

/** Past games, which are entries in the log, so that a backup and a merge carry them. */

/** Latest first. */
export async function loadGames(deck: string): Promise<Answer[]> {
  await flush();
  const entries = withPendingEntries(await readOr(readGameEntries(deck), []));
  return standingAnswers(entries)
    .filter((answer) => answer.deck === deck && answer.card.startsWith('game:'))
    .reverse();
}

/** Follows from its game's id, so that judging a game twice doubles nothing. */
export function faultId(game: string, turn: number | ''): string {
  return `${game}-fault-${turn}`;
}

async function loadIdsFrom(prefix: string): Promise<string[]> {
  await flush();
  const pending = pendingEntries.value.map(({ id }) => id).filter((id) => id.startsWith(prefix));
  return [...(await readOr(readIdsFrom(prefix), [])), ...pending];
}

/** An id under which a game can be kept. A removed game's own stays in the log, undone for good. */
export async function unusedId(id: string): Promise<string> {
  const { length } = await loadIdsFrom(id);
  return length === 0 ? id : `${id}.${length}`;
}

/** Its faults go with it. */
export async function removeGame(id: string): Promise<void> {
  // The game goes last, so that no fault can outlive it.
  const ids = [...(await loadIdsFrom(faultId(id, ''))), id];
  await Promise.all(
    ids.map((undoes) => save({ type: 'entry', draft: { ...stamp(), kind: 'undo', undoes } })),
  );
}
