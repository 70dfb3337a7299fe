import { compareText } from '../../text';
import type { LogEntry } from '../../training/log';
import { transact } from '../database';
import { HISTORY_STORES } from '../history/caches';
import { rebuildCaches } from '../history/rebuild';
import { breakSeal } from '../history/seal';
import { isErasedBy, LIST_STORES, purgeIfDeleted } from '../lists/lists';
import { MERGES_KEY } from '../local';
import { clearDealt } from '../local-store';
import type { Setting, UserList } from '../schema';
import type { Settings } from '../settings';
import { noteRestored } from './backed-up';
import { type Backup, backupIn, EMPTY_BACKUP, EXTRAS_KEY } from './backup';
import { joinLists } from './join-lists';
import { joinSets } from './join-marked';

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

/** What `mine` becomes by `join`, unless it stays as it is. */
function joinedIfNew<Item extends { changedAt: number }>(
  mine: Item | undefined,
  theirs: Item,
  join: (later: Item, earlier: Item) => Item,
): Item | undefined {
  if (!mine) return theirs;
  const isLater = beats(theirs, mine, ({ changedAt }) => changedAt);
  const joined = isLater ? join(theirs, mine) : join(mine, theirs);
  return canonical(joined) === canonical(mine) ? undefined : joined;
}

function newSettings(held: Settings, incoming: Settings): [string, Setting][] {
  return Object.entries(incoming).flatMap(([key, theirs]): [string, Setting][] => {
    const mine = Object.hasOwn(held, key) ? held[key] : undefined;
    const joined = joinedIfNew(mine, theirs, (later, earlier) => joinSets(key, later, earlier));
    return joined ? [[key, joined]] : [];
  });
}

function newLists(held: readonly UserList[], incoming: readonly UserList[]): UserList[] {
  const lists = new Map(held.map((list) => [list.id, list]));
  for (const list of incoming)
    lists.set(list.id, joinedIfNew(lists.get(list.id), list, joinLists) ?? lists.get(list.id)!);
  return [...lists.values()].filter((list) => !held.includes(list));
}

function extrasOf(backup: Backup): [string, unknown][] {
  return Object.entries(backup).filter(([field]) => !Object.hasOwn(EMPTY_BACKUP, field));
}

export function newsIn(incoming: Backup, held: Backup): News {
  const keyed = ({ log }: Backup): [string, LogEntry][] => log.map((entry) => [entry.id, entry]);
  const lists = newLists(held.lists, incoming.lists);
  const kept = held.lists.filter(({ id }) => !lists.some((list) => list.id === id));
  const isErased = (key: string): boolean =>
    [...kept, ...lists].some((list) => isErasedBy(list, key));
  return {
    log: winners(keyed(held), keyed(incoming), ({ order }) => order).map(([, entry]) => entry),
    settings: newSettings(held.settings, incoming.settings).filter(([key]) => !isErased(key)),
    lists,
    extras: winners(extrasOf(held), extrasOf(incoming), () => 0),
  };
}

/** Joins a backup to this device's data, all of it or none. */
export function mergeBackup(incoming: Backup, report?: (share: number) => void): Promise<void> {
  return transact([...HISTORY_STORES, ...LIST_STORES], 'readwrite', async (transaction) => {
    const held = await backupIn(transaction);
    const { log, settings, lists, extras } = newsIn(incoming, held);
    if (log.length > 0) await breakSeal(transaction);
    if (log.length + settings.length + lists.length > 0) {
      const merges = Number(await transaction.objectStore('local').get(MERGES_KEY)) || 0;
      await transaction.objectStore('local').put(merges + 1, MERGES_KEY);
      await clearDealt(transaction);
    }
    await noteRestored(transaction, held.log, incoming.log);
    // Ids are random. In key order, the database fills its pages one by one.
    log.sort((a, b) => compareText(a.id, b.id));
    for (let start = 0; start < log.length; start += WRITES_AT_ONCE) {
      const some = log.slice(start, start + WRITES_AT_ONCE);
      await Promise.all(some.map((entry) => transaction.objectStore('log').put(entry)));
      report?.((start + some.length) / log.length);
    }
    for (const [key, setting] of settings)
      await transaction.objectStore('settings').put(setting, key);
    for (const list of lists) {
      await transaction.objectStore('lists').put(list);
      await purgeIfDeleted(transaction, list);
    }
    await transaction
      .objectStore('local')
      .put(Object.fromEntries([...extrasOf(held), ...extras]), EXTRAS_KEY);
    if (log.length > 0) await rebuildCaches(transaction);
  });
}
