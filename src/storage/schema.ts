import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { Day } from '../training/days';
import type { DayTotals } from '../training/history/replay';
import type { LogEntry } from '../training/log';
import type { CardState } from '../training/schedule/cards/card-state';
import type { ListContent } from '../words/list-content';
import type { Marks } from './marks';

export const DATABASE_NAME = 'alasa-nimi';

export interface Setting {
  value: unknown;
  changedAt: number;
  /** Of a set. */
  marks?: Marks;
}

export interface UserList extends ListContent {
  id: string;
  /** Of a list that came by a link: when its sender had last changed it. */
  edition?: number;
  /** It was last changed by its editor here, and not by a link. */
  edited?: boolean;
  /** Of a release that stored the words without their accents. It is read as `plainLetters`. */
  foldAccents?: boolean;
  marks?: Marks;
  /** The ids of all the versions that this one was made from. */
  replaces?: string[];
  /** Of a list that a merge has joined: its versions, of which none replaces another. */
  versions?: UserList[];
  changedAt: number;
  deleted: boolean;
}

/** A word list or strategy tree, shipped or solved here. */
export interface CachedFile {
  /** Of what the file was made from: its shipped content, or the solver's input. */
  source: string;
  /** Of `text`, to notice damage. */
  hash: string;
  text: string;
}

export interface Schema extends DBSchema {
  // The user's data. Never dropped.
  log: {
    key: string;
    value: LogEntry;
    indexes: { order: number; card: [string, string]; kind: string };
  };
  settings: { key: string; value: Setting };
  lists: { key: string; value: UserList };
  // Caches. Rebuilt when missing or damaged.
  cards: { key: [string, string]; value: CardState };
  days: { key: [string, Day]; value: DayTotals };
  files: { key: string; value: CachedFile };
  // This device's own state, such as the round in progress. Not in a backup.
  local: { key: string; value: unknown };
}

export type Store = StoreNames<Schema>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  Store[],
  Mode
>;

export type AnyTransaction = Transaction<'readonly'> | Transaction;

/** Item n takes a database from format n to n + 1. A released item is never edited. */
const MIGRATIONS: ((database: IDBPDatabase<Schema>) => void)[] = [
  (database) => {
    const log = database.createObjectStore('log', { keyPath: 'id' });
    log.createIndex('order', 'order');
    log.createIndex('card', ['deck', 'card']);
    log.createIndex('kind', 'kind');
    database.createObjectStore('settings');
    database.createObjectStore('lists', { keyPath: 'id' });
    database.createObjectStore('cards', { keyPath: ['deck', 'card'] });
    database.createObjectStore('days', { keyPath: ['deck', 'day'] });
    database.createObjectStore('files');
    database.createObjectStore('local');
  },
];

export const FORMAT = MIGRATIONS.length;

export function migrate(database: IDBPDatabase<Schema>, from: number): void {
  for (const migration of MIGRATIONS.slice(from)) migration(database);
}

export function deckRange(deck: string): IDBKeyRange {
  // Arrays sort after every other key.
  return IDBKeyRange.bound([deck], [deck, []]);
}
