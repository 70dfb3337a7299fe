/** A second place for changes that IndexedDB refused, so that they outlive a reload. */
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
export function stash(id: string, change: unknown): void {
  withStorage((storage) => storage.setItem(PREFIX + id, JSON.stringify(change, refuseBytes)));
}

export function unstash(id: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

export function readStash(): unknown[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap(
      (key) => withStorage((storage) => [JSON.parse(storage.getItem(key)!) as unknown]) ?? [],
    );
}
