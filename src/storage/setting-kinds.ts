/** Every setting that the app knows. A backup can bring any value, so each kind checks its own. */
import {
  changesIn,
  readRules,
  rulesWith,
  type HouseRules,
} from '../games/hangman/rules/house-rules';
import { isDayText } from '../training/days';
import { DEFAULT_PREFERENCES } from '../training/schedule/study';

export interface SettingKind<Value> {
  /** The stored value if it is sound, and otherwise the default. */
  read: (stored: unknown) => Value;
  /** Makes it a set, which merges member by member. Of any other setting, the later change wins. */
  set?: { membersOf(value: Value): string[]; from(latestFirst: string[]): Value };
  /** The app keeps it for itself, so a merge does not call it a change of settings. */
  internal?: true;
}

const text: SettingKind<string | null> = {
  read: (stored) => (typeof stored === 'string' ? stored : null),
};

/** As YYYY-MM-DD. */
const day: SettingKind<string | null> = { read: (stored) => (isDayText(stored) ? stored : null) };

const texts: SettingKind<string[]> = {
  read: (stored) =>
    Array.isArray(stored) ? stored.filter((item) => typeof item === 'string') : [],
  set: { membersOf: (value) => value, from: (members) => members },
};

function flag(otherwise: boolean): SettingKind<boolean> {
  return { read: (stored) => (typeof stored === 'boolean' ? stored : otherwise) };
}

function within(stored: unknown, min: number, max: number): number | null {
  return typeof stored === 'number' ? Math.min(max, Math.max(min, stored)) : null;
}

const newPerDay: SettingKind<number | null> = {
  read: (stored) => within(typeof stored === 'number' && Math.round(stored), 0, 100),
};

const retention: SettingKind<number> = {
  read: (stored) => within(stored, 0.8, 0.98) ?? DEFAULT_PREFERENCES.retention,
};

const rules: SettingKind<HouseRules> = {
  read: readRules,
  set: { membersOf: changesIn, from: rulesWith },
};

/** What a Reset took out of the settings of its deck, for an undo to put back. */
const cleared: SettingKind<Record<string, unknown>> = {
  read: (stored) => ({ ...(stored as object) }),
  internal: true,
};

/** A name that ends in a colon is followed by a deck's id, unless it says otherwise. */
const SETTINGS = {
  deck: text,
  newPerDay,
  retention,
  knowWords: flag(false),
  qwerty: flag(true),
  vibrate: flag(true),

  'course:': text,
  'rules:': rules,
  'edition:': text,
  /** The id of the user's list that Wordle goes by, in place of the shipped ones. */
  'lists:': text,
  'match:': day,
  'lessons:': texts,
  'opener:': texts,
  /** Followed by a deck's id, a colon and one of its openers. */
  'name:': text,
  'final:': day,
  'rehearsed:': day,
  'graduated:': day,
  /** Followed by the letters of a chain. */
  'mnemonic:': text,
  /** Followed by a deck's id, a colon and one of its words. */
  'hook:': text,
  /** Followed by the first day of a rest. It holds the last. */
  'rest:': { ...day, internal: true as const },
  /** Followed by the id of a reset. */
  'cleared:': cleared,
};

type Name = keyof typeof SETTINGS;

export type SettingKey = Exclude<Name, `${string}:`> | `${Extract<Name, `${string}:`>}${string}`;

type NameOf<Key> = Name & (Key extends `${infer Prefix}:${string}` ? `${Prefix}:` : Key);

export type SettingValue<Key extends SettingKey> = ReturnType<
  (typeof SETTINGS)[NameOf<Key>]['read']
>;

/** Undefined for a key from a later version. */
export function kindOfSetting(key: string): SettingKind<unknown> | undefined {
  const name = key.replace(/:.*/s, ':');
  return Object.hasOwn(SETTINGS, name) ? SETTINGS[name as Name] : undefined;
}

/** Empty unless the setting is a set. */
export function membersOf(key: string, stored: unknown): string[] {
  const kind = kindOfSetting(key);
  return kind?.set?.membersOf(kind.read(stored)) ?? [];
}
