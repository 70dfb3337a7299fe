import { compareText } from '../text';
import type { Entry } from '../training/log';
import { backupIn, EMPTY_BACKUP, EXTRAS_KEY } from './backup';
import type { Backup } from './backup';
import { breakSeal, HISTORY_STORES, rebuildCaches } from './caches';
import { transact } from './database';
import { MERGES_KEY } from './local';
import type { OwnList, Setting } from './schema';

const WRITES_AT_ONCE = 1000;

/** What a backup has that this device lacks, or has in a version that loses. */
export interface News {
  log: Entry[];
  settings: [string, Setting][];
  lists: OwnList[];
  extras: [string, unknown][];
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, own: unknown) =>
    typeof own === 'object' && own !== null && !Array.isArray(own)
      ? Object.fromEntries(Object.entries(own).sort(([a], [b]) => compareText(a, b)))
      : own,
  );
}

/** A total order, so that any two devices pick the same winner: by time, then by value. */
function beats<Item>(item: Item, other: Item, timeOf: (item: Item) => number): boolean {
  if (timeOf(item) !== timeOf(other)) return timeOf(item) > timeOf(other);
  return JSON.stringify(item) !== JSON.stringify(other) && canonical(item) > canonical(other);
}

function winners<Item>(
  own: [string, Item][],
  incoming: [string, Item][],
  timeOf: (item: Item) => number,
): [string, Item][] {
  const held = new Map(own);
  const won = new Map<string, Item>();
  for (const [key, item] of incoming) {
    if (held.has(key) && !beats(item, held.get(key)!, timeOf)) continue;
    held.set(key, item);
    won.set(key, item);
  }
  return [...won];
}

function extrasOf(backup: Backup): [string, unknown][] {
  return Object.entries(backup).filter(([field]) => !Object.hasOwn(EMPTY_BACKUP, field));
}

export function newsIn(incoming: Backup, own: Backup): News {
  const byId = <Item extends { id: string }>(
    mine: Item[],
    theirs: Item[],
    timeOf: (item: Item) => number,
  ): Item[] => {
    const keyed = (items: Item[]): [string, Item][] => items.map((item) => [item.id, item]);
    return winners(keyed(mine), keyed(theirs), timeOf).map(([, item]) => item);
  };
  const changedAt = (item: { changedAt: number }): number => item.changedAt;
  return {
    log: byId(own.log, incoming.log, ({ order }) => order),
    settings: winners<Setting>(
      Object.entries(own.settings),
      Object.entries(incoming.settings),
      changedAt,
    ),
    lists: byId<OwnList>(own.lists, incoming.lists, changedAt),
    extras: winners(extrasOf(own), extrasOf(incoming), () => 0),
  };
}

/** Joins a backup to this device's data, all of it or none. */
export function mergeBackup(incoming: Backup, report?: (share: number) => void): Promise<void> {
  return transact([...HISTORY_STORES, 'settings', 'lists'], 'readwrite', async (transaction) => {
    const own = await backupIn(transaction);
    const { log, settings, lists, extras } = newsIn(incoming, own);
    if (log.length > 0) await breakSeal(transaction);
    if (log.length + settings.length + lists.length > 0) {
      const merges = Number(await transaction.objectStore('local').get(MERGES_KEY)) || 0;
      await transaction.objectStore('local').put(merges + 1, MERGES_KEY);
    }
    // Ids are random. In key order, the database fills its pages one by one.
    log.sort((a, b) => compareText(a.id, b.id));
    for (let start = 0; start < log.length; start += WRITES_AT_ONCE) {
      const some = log.slice(start, start + WRITES_AT_ONCE);
      await Promise.all(some.map((entry) => transaction.objectStore('log').put(entry)));
      report?.((start + some.length) / log.length);
    }
    for (const [key, setting] of settings)
      await transaction.objectStore('settings').put(setting, key);
    for (const list of lists) await transaction.objectStore('lists').put(list);
    await transaction
      .objectStore('local')
      .put(Object.fromEntries([...extrasOf(own), ...extras]), EXTRAS_KEY);
    if (log.length > 0) await rebuildCaches(transaction);
  });
}
