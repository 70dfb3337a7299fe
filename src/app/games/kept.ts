import { readEntriesFrom, readGameEntries } from '../../storage/history/log';
import { type Answer, standingAnswers } from '../../training/log';
import { stamp } from '../clock';
import { loadEntries } from '../store/history';
import { save } from '../store/outbox';

/** Past games, which are entries in the log, so that a backup and a merge carry them. */

/** Latest first. */
export async function loadGames(deck: string): Promise<Answer[]> {
  return standingAnswers(await loadEntries(() => readGameEntries(deck)))
    .filter((answer) => answer.deck === deck && answer.card.startsWith('game:'))
    .reverse();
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

/** Its faults go with it. */
export async function removeGame(id: string): Promise<void> {
  // The game goes last, so that no fault can outlive it.
  const ids = [...(await loadIdsFrom(faultId(id, ''))), id];
  await Promise.all(
    ids.map((undoes) => save({ type: 'entry', draft: { ...stamp(), kind: 'undo', undoes } })),
  );
}
