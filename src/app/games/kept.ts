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

/** Its faults go with it. */
export async function removeGame(id: string): Promise<void> {
  await flush();
  const prefix = faultId(id, '');
  const pending = pendingEntries.value.flatMap((entry) =>
    entry.id.startsWith(prefix) ? entry.id : [],
  );
  // The game goes last, so that no fault can outlive it.
  const ids = [...(await readOr(readIdsFrom(prefix), [])), ...pending, id];
  await Promise.all(
    ids.map((undoes) => save({ type: 'entry', draft: { ...stamp(), kind: 'undo', undoes } })),
  );
}
