import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { messageOf } from '../errors';
import {
  DATABASE_NAME,
  FORMAT,
  migrate,
  type Schema,
  type Store,
  type Transaction,
} from './schema';

export type StorageFailure = 'unavailable' | 'full' | 'newer' | 'failed';

export class StorageError extends Error {
  constructor(
    readonly failure: StorageFailure,
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

/** Some browsers leave an open request unanswered for ever. */
const OPEN_TIMEOUT_MS = 8000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let whenOutdated: (() => void) | undefined;
let pause: Promise<unknown> | undefined;
const running = new Set<{ abort(): void }>();

/** Hears when a later version of the app, in another tab, upgrades the database. */
export function onOutdated(listener: () => void): void {
  whenOutdated = listener;
}

export function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It had already ended.
  }
}

/** Takes back all work that is under way. That, and any new work, is done after `resumed`. */
export function pauseUntil(resumed: Promise<unknown>): void {
  pause = resumed;
  running.forEach(abort);
  disconnect();
}

function nameOf(error: unknown): unknown {
  return (error as Partial<Error> | null)?.name;
}

function asStorageError(error: unknown, otherwise: StorageFailure): StorageError {
  if (error instanceof StorageError) return error;
  if (nameOf(error) === 'QuotaExceededError') return new StorageError('full', error);
  return new StorageError(nameOf(error) === 'VersionError' ? 'newer' : otherwise, error);
}

async function open(): Promise<IDBPDatabase<Schema>> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const opening = openDB<Schema>(DATABASE_NAME, FORMAT, {
      upgrade: migrate,
      // An open connection would block the newer tab's upgrade.
      blocking(_, version, event) {
        (event.target as IDBDatabase).close();
        connection = undefined;
        if (version !== null) whenOutdated?.();
      },
      terminated: disconnect,
    });
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The database did not open')), OPEN_TIMEOUT_MS);
    });
    return await Promise.race([opening, timeout]);
  } catch (error) {
    throw asStorageError(error, 'unavailable');
  } finally {
    clearTimeout(timer);
  }
}

async function runOnce<Mode extends IDBTransactionMode, Result>(
  stores: Store[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  await pause;
  const database = await (connection ??= open());
  const transaction = database.transaction(stores, mode, { durability: 'strict' });
  running.add(transaction);
  // Even if `work` throws at once, the abort below must have a listener.
  const working = (async () => work(transaction))();
  try {
    const [result] = await Promise.all([working, transaction.done]);
    return result;
  } catch (error) {
    // A full disk aborts the transaction, and only the transaction knows that this was why.
    const cause = transaction.error ?? error;
    abort(transaction);
    throw cause;
  } finally {
    running.delete(transaction);
  }
}

/**
 * Does all of `work` or none of it, and resolves once that is on the disk. iOS can drop the
 * connection at any time, so a failure is tried once more on a new one: `work` must be repeatable.
 */
export async function transact<Mode extends IDBTransactionMode, Result>(
  stores: Store[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  for (let retried = false; ; retried = true) {
    try {
      return await runOnce(stores, mode, work);
    } catch (cause) {
      disconnect();
      const error = asStorageError(cause, 'failed');
      if (retried || error.failure !== 'failed') throw error;
    }
  }
}

/** One read of one store. */
export function readFrom<Name extends Store, Result>(
  name: Name,
  read: (store: IDBPObjectStore<Schema, Store[], Name>) => Promise<Result>,
): Promise<Result> {
  return transact([name], 'readonly', (transaction) => read(transaction.objectStore(name)));
}
