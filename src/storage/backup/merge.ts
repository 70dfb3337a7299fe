import { compareText } from '../../text';
import type { LogEntry } from '../../training/log';
import { backupIn, EMPTY_BACKUP, EXTRAS_KEY, type Backup } from './backup';
import { HISTORY_STORES } from '../history/caches';
import { transact } from '../database';
import { joinSets } from './join-sets';
import { MERGES_KEY } from '../local';
import { rebuildCaches } from '../history/rebuild';
import type { Setting, UserList } from '../schema';
import { breakSeal } from '../history/seal';
import type { Settings } from '../settings';

const WRITES_AT_ONCE = 1000;

/** What a backup has that this device lacks, or has in a version that loses. */
export interface News {
  log: LogEntry[];
  settings: [string, Setting][];
  lists: UserList[];
  extras: [string, unknown][];
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part,
  );
}

/** A total order, so that any two devices pick the same winner: by time, then by value. */
function beats<Item>(item: Item, other: Item, timeOf: (item: Item) => number): boolean {
  if (timeOf(item) !== timeOf(other)) return timeOf(item) > timeOf(other);
  return JSON.stringify(item) !== JSON.stringify(other) && canonical(item) > canonical(other);
}

function winners<Item>(
  before: [string, Item][],
  incoming: [string, Item][],
  timeOf: (item: Item) => number,
): [string, Item][] {
  const held = new Map(before);
  const won = new Map<string, Item>();
  for (const [key, item] of incoming) {
    if (held.has(key) && !beats(item, held.get(key)!, timeOf)) continue;
    held.set(key, item);
    won.set(key, item);
  }
  return [...won];
}

function newSettings(held: Settings, incoming: Settings): [string, Setting][] {
  return Object.entries(incoming).flatMap(([key, theirs]): [string, Setting][] => {
    if (!Object.hasOwn(held, key)) return [[key, theirs]];
    const mine = held[key]!;
    const joined = beats(theirs, mine, ({ changedAt }) => changedAt)
      ? joinSets(key, theirs, mine)
      : joinSets(key, mine, theirs);
    return canonical(joined) === canonical(mine) ? [] : [[key, joined]];
  });
}

function extrasOf(backup: Backup): [string, unknown][] {
  return Object.entries(backup).filter(([field]) => !Object.hasOwn(EMPTY_BACKUP, field));
}

export function newsIn(incoming: Backup, held: Backup): News {
  const byId = <Item extends { id: string }>(
    mine: Item[],
    theirs: Item[],
    timeOf: (item: Item) => number,
  ): Item[] => {
    const keyed = (items: Item[]): [string, Item][] => items.map((item) => [item.id, item]);
    return winners(keyed(mine), keyed(theirs), timeOf).map(([, item]) => item);
  };
  return {
    log: byId(held.log, incoming.log, ({ order }) => order),
    settings: newSettings(held.settings, incoming.settings),
    lists: byId(held.lists, incoming.lists, ({ changedAt }) => changedAt),
    extras: winners(extrasOf(held), extrasOf(incoming), () => 0),
  };
}

/** Joins a backup to this device's data, all of it or none. */
export function mergeBackup(incoming: Backup, report?: (share: number) => void): Promise<void> {
  return transact([...HISTORY_STORES, 'settings', 'lists'], 'readwrite', async (transaction) => {
    const held = await backupIn(transaction);
    const { log, settings, lists, extras } = newsIn(incoming, held);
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
      .put(Object.fromEntries([...extrasOf(held), ...extras]), EXTRAS_KEY);
    if (log.length > 0) await rebuildCaches(transaction);
  });
}
