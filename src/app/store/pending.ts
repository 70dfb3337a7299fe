/** The one place where what is stored is joined with what is still on its way there. */
import { computed } from '@preact/signals';
import type { UserList } from '../../storage/schema';
import { changed, type Settings } from '../../storage/settings';
import type { Caches } from '../../training/history/replay';
import {
  compareEntries,
  type LogDraft,
  type LogEntry,
  standingAnswers,
  standingResets,
} from '../../training/log';
import { writer } from './outbox';
import { writesOfType } from './queue';
import { storedLogs } from './stored';

const NO_ENTRIES: readonly LogDraft[] = [];

/** Always the same empty array, so that saving a round's place does not plan the day again. */
export const pendingEntries = computed<readonly LogDraft[]>(() => {
  const drafts = writesOfType('entry').map(({ draft }) => draft);
  return drafts.length > 0 ? drafts : NO_ENTRIES;
});

export const pendingLists = computed<UserList[]>(() =>
  writesOfType('list').map(({ list }) => list),
);

/** Each pending entry gets the order that storage will give it. */
export function withPendingEntries(stored: readonly LogEntry[]): LogEntry[] {
  const log = [...stored].sort(compareEntries);
  for (const draft of pendingEntries.value)
    log.push({ ...draft, order: Math.max(draft.time, (log.at(-1)?.order ?? 0) + 1) });
  return log;
}

export function withPendingSettings(stored: Settings): Settings {
  const pending = writesOfType('setting').map(
    ({ key, value, time }) => [key, changed(stored[key], key, value, time)] as const,
  );
  return pending.length > 0 ? { ...stored, ...Object.fromEntries(pending) } : stored;
}

/** A deck's caches as they will be once the outbox is empty. */
export function withPendingCaches(deck: string, stored: Caches): Caches {
  if (pendingEntries.value.length === 0 || !writer.value) return stored;
  const log = storedLogs.value.get(deck);
  const entries = withPendingEntries(log ?? []);
  const reset = standingResets(entries).some((entry) => entry.deck === deck);
  const answers = standingAnswers(entries).filter((answer) => answer.deck === deck);
  return writer.value.replayAsRead(answers, reset || log ? undefined : stored);
}
