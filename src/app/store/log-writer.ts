/** What a new entry or list needs. It brings the memory model, so it is fetched after the first screen. */
import { asReadToday } from '../../storage/history/as-read';
import { readDeckEntries } from '../../storage/history/log';
import { type Caches, replay } from '../../training/history/replay';
import type { Answer, LogEntry } from '../../training/log';
import { storedLogs, storedStates } from './stored';

export { append } from '../../storage/history/append';
export function replayAsRead(answers: readonly Answer[], start?: Caches): Caches {
  return replay(answers.map(asReadToday), start);
}

export { writeList } from '../../storage/lists';

export async function loadLogs(): Promise<void> {
  const logs = new Map<string, LogEntry[]>();
  for (const deck of storedStates.peek().keys()) logs.set(deck, await readDeckEntries(deck));
  storedLogs.value = logs;
}
