import { batch, effect, signal } from '@preact/signals';
import { onOutdated } from '../../storage/database';
import { readStash, stash, unstash, type Change } from '../../storage/stash';
import type { Write } from '../../storage/writes';
import { randomId } from '../clock';
import { showLocal } from './local';
import { hasEntry, stashUnsaved, subjectOf, unsaved } from './queue';
import { noteFailure, storageFailure } from './stored';

export type { Write };

const RETRY_MS = 3000;

export const writer = signal<typeof import('./writer') | null>(null);

export async function loadWriter(): Promise<typeof import('./writer')> {
  return (writer.value ??= await import('./writer'));
}

let flushing = Promise.resolve();

function changeOf(writes: Write[]): Change {
  const [first] = writes;
  return {
    // An answer that was stashed while it was judged is then replaced by its final form.
    id: first?.type === 'entry' ? first.draft.id : randomId(),
    queuedAt: Math.max(Date.now(), (unsaved.peek().at(-1)?.queuedAt ?? 0) + 1),
    writes,
  };
}

/** Outside the log, only the latest value matters. */
function withoutReplaced(earlier: Change, subjects: readonly string[]): Change[] {
  const writes = earlier.writes.filter((write) => !subjects.includes(subjectOf(write)));
  if (hasEntry(earlier) || writes.length === earlier.writes.length) return [earlier];
  unstash(earlier.id);
  return writes.length > 0 ? [{ ...earlier, writes }] : [];
}

/** Makes one action's writes together. Resolves once they are on the disk, or are kept for a retry. */
export function save(...writes: Write[]): Promise<void> {
  const subjects = writes.map(subjectOf);
  batch(() => {
    const waiting = unsaved.peek().flatMap((earlier) => withoutReplaced(earlier, subjects));
    if (writes.length > 0) unsaved.value = [...waiting, changeOf(writes)];
    for (const write of writes) if (write.type === 'local') showLocal(write);
  });
  return flush();
}

/** Leaves writes for the next page to save, unless this one saves their first entry itself. */
export function stashForNextPage(...writes: Write[]): void {
  stash(changeOf(writes));
}

export function flush(): Promise<void> {
  return (flushing = flushing.then(async () => {
    try {
      if (unsaved.value.length > 0 || storageFailure.value)
        await (await loadWriter()).writeUnsaved();
    } catch (error) {
      noteFailure(error);
      stashUnsaved();
    }
  }));
}

/** Takes up what an earlier page could not save, and keeps retrying while storage fails. */
export function openOutbox(): void {
  unsaved.value = readStash();
  void flush();

  onOutdated(() => (storageFailure.value = 'newer'));
  effect(() => {
    if (storageFailure.value === null || storageFailure.value === 'newer') return;
    const timer = setInterval(() => void flush(), RETRY_MS);
    return () => clearInterval(timer);
  });
}
