/** Which answers are in no backup that this device has made or restored. */

import type { LogEntry } from '../../training/log';
import { transact } from '../database';
import type { AnyTransaction, Transaction } from '../schema';

/** Every entry up to the order `upTo` is in a backup, but for the answers in `except`. */
export interface BackedUp {
  upTo: number;
  except: string[];
}

async function backedUpIn(transaction: AnyTransaction): Promise<BackedUp> {
  const local = transaction.objectStore('local');
  const [upTo = -Infinity, except = []] = (await Promise.all(
    ['backedUpTo', 'notBackedUp'].map((key) => local.get(key)),
  )) as [number?, string[]?];
  return { upTo, except };
}

async function put(transaction: Transaction, { upTo, except }: BackedUp): Promise<void> {
  const local = transaction.objectStore('local');
  await Promise.all([local.put(upTo, 'backedUpTo'), local.put(except, 'notBackedUp')]);
}

export function readBackedUp(): Promise<BackedUp> {
  return transact(['local'], 'readonly', backedUpIn);
}

export function writeBackedUp(backedUp: BackedUp): Promise<void> {
  return transact(['local'], 'readwrite', (transaction) => put(transaction, backedUp));
}

export async function noteRestored(
  transaction: Transaction,
  held: readonly LogEntry[],
  restored: readonly LogEntry[],
): Promise<void> {
  const { upTo, except } = await backedUpIn(transaction);
  const [excepted, covered] = [new Set(except), new Set(restored.map(({ id }) => id))];
  const left = held.filter(
    ({ id, kind, order }) =>
      kind === 'answer' && (order > upTo || excepted.has(id)) && !covered.has(id),
  );
  await put(transaction, {
    upTo: [...held, ...restored].reduce((highest, { order }) => Math.max(highest, order), upTo),
    except: left.map(({ id }) => id),
  });
}

/** It reads no more than twice `enough` entries, so it stays quick on a long log. */
export function countNotBackedUp(enough: number): Promise<number> {
  return transact(['log', 'local'], 'readonly', async (transaction) => {
    const { upTo, except } = await backedUpIn(transaction);
    const later = await transaction
      .objectStore('log')
      .index('order')
      .getAll(IDBKeyRange.lowerBound(upTo, true), 2 * enough);
    return except.length + later.filter(({ kind }) => kind === 'answer').length;
  });
}
