import type { Day } from '../training/days';
import type { Whereabouts } from '../training/schedule/rests';
import { readFrom } from './database';

/** The app deals these from how its user stands, so a merge or another course outdates them. */
export const DEALT_SLOTS = ['round', 'drill', 'daily', 'rehearsal', 'final'] as const;
/** Each deck has these places for a round or a game in progress. A Reset empties them all. */
export const SLOTS = [...DEALT_SLOTS, 'game', 'reversed'] as const;

export type Slot = (typeof SLOTS)[number];

/** What this device keeps for itself, by key. The values that the user can lose are checked as they are read. */
interface LocalValues {
  /** Counts the merges that changed anything. */
  merges: number;

  backupPutOff: Day;
  whereabouts: Whereabouts;

  /** The ids of games. */
  [waiting: `unjudged:${string}`]: string[];
  [slot: `${Slot}:${string}`]: unknown;
  [draft: `draft:${string}`]: unknown;
}

export type LocalKey = keyof LocalValues;
export type LocalValue<Key extends LocalKey> = LocalValues[Key] | undefined;

export interface LocalRecord {
  key: LocalKey;
  value: unknown;
}

export const MERGES_KEY = 'merges';

/** Losing this state costs at most a place in a round or a game, so a failure passes in silence. */
export function readLocal<Key extends LocalKey>(key: Key): Promise<LocalValue<Key>> {
  return readFrom('local', (store) => store.get(key) as Promise<LocalValue<Key>>).catch(
    () => undefined,
  );
}
