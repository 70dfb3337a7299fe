import { groupBy } from '../../../collections';
import { compareText } from '../../../text';
import { isEntry } from '../../../words/spelling/letters';
import { DEFAULT_LIVES } from './position';
import { isWellFormed } from './shape';
import type { WordList } from './word-list';

export const MAX_LIVES = 30;

/** Kept as changes to a list, so that the list keeps its id and its progress. */
export interface HouseRules {
  lives: number;
  added: string[];
  removed: string[];
  /** Words known to have been added or removed singly, which a change of word set leaves alone. */
  byHand?: string[];
}

export const STANDARD_RULES: HouseRules = { lives: DEFAULT_LIVES, added: [], removed: [] };

function wordsIn(value: unknown): string[] {
  return Array.isArray(value)
    ? value.filter((word) => typeof word === 'string').filter(isEntry)
    : [];
}

/** Makes rules of a stored setting, which may be absent or come from any backup. */
export function readRules(stored: unknown): HouseRules {
  const { lives, added, removed, byHand } = (stored ?? {}) as Record<string, unknown>;
  const playable =
    typeof lives === 'number' && Number.isInteger(lives) && lives >= 1 && lives <= MAX_LIVES;
  return {
    lives: playable ? lives : DEFAULT_LIVES,
    added: wordsIn(added),
    removed: wordsIn(removed),
    ...(byHand !== undefined && { byHand: wordsIn(byHand) }),
  };
}

export function isStandard({ lives, added, removed }: HouseRules): boolean {
  return lives === DEFAULT_LIVES && added.length + removed.length === 0;
}

export function applyRules(list: WordList, { added, removed }: HouseRules): WordList {
  if (added.length + removed.length === 0) return list;
  const gone = new Set(removed);
  const words = [...new Set([...list.words, ...added])].filter((word) => !gone.has(word));
  const { shape } = list;
  // Beside a word of another shape, the rule would be false.
  const keepsShape = shape && added.every((word) => isWellFormed(shape, word));
  // An edit to the list may have left only words that the rules remove.
  return words.length > 0
    ? { ...list, words: words.sort(compareText), shape: keepsShape ? shape : undefined }
    : list;
}

/** Each way in which the rules differ from the standard ones, as in "added kapa" or "lives 3". */
export function changesIn({ lives, ...words }: HouseRules): string[] {
  return Object.entries({ lives: lives === DEFAULT_LIVES ? [] : [lives], ...words }).flatMap(
    ([field, values]) => values.map((value) => `${field} ${value}`),
  );
}

/** The reverse of `changesIn`. Of two numbers of lives, it takes the first. */
export function rulesWith(changes: readonly string[]): HouseRules {
  const fields = groupBy(changes, (change) => change.split(' ')[0]!);
  const [lives, added, removed, byHand] = ['lives', 'added', 'removed', 'byHand'].map((field) =>
    fields.get(field)?.map((change) => change.slice(field.length + 1)),
  );
  return readRules({ lives: Number(lives?.[0]), added, removed, byHand });
}
