import { readResets } from '../../storage/log';
import { standingResets } from '../../training/log';
import type { Reset } from '../../training/log';
import { stamp } from '../clock';
import { flush, save } from '../store/outbox';
import { withPendingEntries } from '../store/pending';
import { changeSetting } from '../store/settings';
import { readOr } from '../store/stored';
import { dropRounds } from './saved-rounds';

export function resetDeck(deck: string): Promise<void> {
  void changeSetting(`lessons:${deck}`, []);
  const draft = { ...stamp(), kind: 'reset', deck } as const;
  return save({ type: 'entry', draft, companion: dropRounds(deck) });
}

/** The answers from before it count again, together with those given since. */
export function undoReset({ id, deck }: Reset): Promise<void> {
  const draft = { ...stamp(), kind: 'undo', undoes: id } as const;
  return save({ type: 'entry', draft, companion: dropRounds(deck) });
}

export async function lastReset(deck: string): Promise<Reset | undefined> {
  await flush();
  const entries = withPendingEntries(await readOr(readResets(), []));
  return standingResets(entries).find((reset) => reset.deck === deck);
}
