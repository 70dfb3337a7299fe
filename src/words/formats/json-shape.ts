import { groupBy, sumBy } from '../../collections';
import { wordIn } from '../entry';
import { isNamed } from '../layout/column-names';
import { isMost } from '../table';

const MAX_DEPTH = 4;
const SAMPLE = 200;
/** An object with more keys than this is no wrapper: its keys are words or groups. */
const WRAPPER_KEYS = 12;
const LIST_KEY =
  /^(words|word_?list|vocab(ulary)?|terms|entries|items|cards|list|data|dictionary|lexicon|results)$/i;
const ABOUT_KEY =
  /^(about|meta(data)?|info|name|title|description|lang(uage)?|version|date|source|licen[cs]e|credits|authors?|tags|_.*|\$.*)$/i;
/** A word seldom has this many meanings on average, and a group seldom fewer words. */
const GROUP_SIZE = 2.5;

/** What became of an object's keys, where they could be words or only the names of groups. */
export interface KeyReading {
  asWords?: boolean;
  note?: string;
}

export type Members = Record<string, unknown>;

export function isRecord(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function hasWordField(value: unknown): boolean {
  return (
    isRecord(value) &&
    Object.entries(value).some(([key, field]) => typeof field === 'string' && isNamed('word', key))
  );
}

/** Entries of a dictionary have a field in common. A wrapper's parts, or groups of words, do not. */
function areAlike(values: readonly unknown[]): boolean {
  const records = values.slice(0, SAMPLE).filter(isRecord);
  const fields = records.flatMap((record) => Object.keys(record).slice(0, SAMPLE));
  return (
    records.length > 1 &&
    [...groupBy(fields, String).values()].some(
      ({ length }) => length > 1 && 2 * length > records.length,
    )
  );
}

/** As in {"name": "Birds", "words": […]}. */
function wrappedList(value: unknown): object | undefined {
  if (!isRecord(value) || hasWordField(value)) return undefined;
  const entries = Object.entries(value);
  if (entries.length > WRAPPER_KEYS || areAlike(Object.values(value))) return undefined;
  if (entries.filter(([key, member]) => Array.isArray(member) && !ABOUT_KEY.test(key)).length > 2)
    return undefined;
  return entries.find(([key, member]) => LIST_KEY.test(key) && isContainer(member))?.[1] as
    object | undefined;
}

function hasMeaningField(value: unknown): boolean {
  return isRecord(value) && Object.keys(value).some((key) => isNamed('meaning', key));
}

function arraysAreMeanings(keys: string[], arrays: unknown[][]): boolean {
  const items = arrays.flatMap((array) => array.slice(0, SAMPLE));
  if (arrays.length < 2 || !isMost(keys, (key) => key.length > 1 && wordIn(key))) return false;
  if (items.some(isContainer)) return items.some(hasMeaningField) && !items.some(hasWordField);
  return (
    items.length < GROUP_SIZE * arrays.length || !isMost(items, (item) => wordIn(String(item)))
  );
}

/** Keys with their meanings: mostly plain values, records of one word each, or short arrays. */
function isDictionary(object: Members): boolean {
  const entries = Object.entries(object).slice(0, SAMPLE);
  const containers = entries.map(([, value]) => value).filter(isContainer);
  const plain = entries.filter(([key, value]) => !isContainer(value) && !ABOUT_KEY.test(key));
  if (
    containers.length === 0 ||
    plain.length > sumBy(containers, (member) => Object.keys(member).length)
  )
    return true;
  if (containers.every(hasWordField) || containers.some(hasMeaningField)) return true;
  if (areAlike(containers))
    return !containers.some(
      (member) => wrappedList(member) ?? Object.values(member).every(Array.isArray),
    );
  return arraysAreMeanings(
    entries.map(([key]) => key),
    containers.filter(Array.isArray) as unknown[][],
  );
}

function dictionaryItems(object: Members): unknown[] {
  const values = Object.values(object);
  if (values.slice(0, SAMPLE).every(hasWordField)) return values;
  return Object.entries(object).map(([word, value]) => {
    const named = isRecord(value) && Object.keys(value).find((key) => isNamed('meaning', key));
    return { word, meaning: named ? value[named] : value };
  });
}

function noteOnKeys(keys: string[], asWords: boolean): string {
  const named = `${keys
    .slice(0, 3)
    .map((key) => `"${key.slice(0, 30)}"`)
    .join(', ')}${keys.length > 3 ? ' and more' : ''}`;
  return asWords
    ? `The keys ${named} were read as words, and not as headings of groups.`
    : `The keys ${named} were read as headings, and what is under them as the words.`;
}

/** The items of the list that some JSON holds, however it is wrapped or grouped. It fills in `keys`. */
export function itemsOf(json: unknown, keys: KeyReading, depth = 0): unknown[] {
  if (!isContainer(json) || depth > MAX_DEPTH) return [];
  const inside = (member: unknown): unknown[] => itemsOf(member, keys, depth + 1);
  if (Array.isArray(json))
    return wrappedList(json[0]) ? json.flatMap((group) => inside(wrappedList(group))) : json;
  const wrapped = wrappedList(json);
  if (wrapped) return inside(wrapped);

  const groups = Object.entries(json).filter(
    ([key, member]) => isContainer(member) && !ABOUT_KEY.test(key),
  );
  const inDoubt =
    keys.note === undefined &&
    groups.length > 0 &&
    !groups.every(([, member]) => hasWordField(member));
  const asWords = (inDoubt ? keys.asWords : undefined) ?? isDictionary(json as Members);
  if (inDoubt)
    Object.assign(keys, {
      asWords,
      note: noteOnKeys(
        groups.map(([key]) => key),
        asWords,
      ),
    });
  if (asWords) return dictionaryItems(json as Members);
  const members = groups.map(([, member]) => member as Members);
  // Keys that come again in each group, such as "nouns", name groups too.
  return (
    areAlike(members)
      ? members.flatMap((member) => (wrappedList(member) ? [member] : Object.values(member)))
      : members
  ).flatMap(inside);
}
