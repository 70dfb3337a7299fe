/** A second place for changes that IndexedDB refused, so that they outlive a reload. */

import type { LocalRecord } from './local';
import type { Write } from './writes';

/** One action's writes, which are made together or not at all. */
export interface Change {
  id: string;
  queuedAt: number;
  writes: Write[];
}

const PREFIX = 'alasa-nimi:unsaved:';

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    // Blocked or full as well. The change is still in memory, and the app has said so.
    return undefined;
  }
}

/** JSON would drop a picked file's bytes, and the draft without them would replace the one on the disk. */
function refuseBytes(_: string, value: unknown): unknown {
  if (value instanceof ArrayBuffer) throw new Error('Bytes cannot be stashed');
  return value;
}

/** Each change has a key of its own, so that two tabs never overwrite each other. */
export function stash(change: Change): void {
  withStorage((storage) =>
    storage.setItem(PREFIX + change.id, JSON.stringify(change, refuseBytes)),
  );
}

export function unstash(id: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

/** Releases stashed one write, with any device state that went with it as its `companion`. */
function changeAsRead(text: string): Change[] {
  const { id, queuedAt, writes, companion, ...write } = JSON.parse(text) as Change &
    Write & { companion?: LocalRecord };
  const released: Write[] = [
    ...(write.type === 'local' ? [] : [write]),
    ...(companion ? [{ type: 'local', ...companion } as const] : []),
  ];
  return id && (writes || write.type) ? [{ id, queuedAt, writes: writes ?? released }] : [];
}

/** Oldest first. */
export function readStash(): Change[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => withStorage((storage) => changeAsRead(storage.getItem(key)!)) ?? [])
    .sort((a, b) => a.queuedAt - b.queuedAt);
}
