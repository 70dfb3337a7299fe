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
const ABOUT_KEY = /^(about|meta(data)?|info|licen[cs]e|credits|authors?|tags|_.*|\$.*)$/i;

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
  return entries.find(([key, member]) => LIST_KEY.test(key) && isContainer(member))?.[1] as
    object | undefined;
}

/** Keys with their meanings: mostly plain values, alike records, or many short arrays. */
function isDictionary(object: Members): boolean {
  const values = Object.values(object).slice(0, SAMPLE);
  const sizes = values.filter(isContainer).map((member) => Object.keys(member).length);
  if (values.length - sizes.length > sumBy(sizes, Number)) return true;
  if (areAlike(values)) return !values.some(wrappedList);
  if (
    values
      .filter(isRecord)
      .some((record) => Object.keys(record).some((key) => isNamed('meaning', key)))
  )
    return true;
  const arrays = values.filter(Array.isArray) as unknown[][];
  const keysAreWords = isMost(
    Object.keys(object).slice(0, SAMPLE),
    (key) => key.length > 1 && wordIn(key),
  );
  const items = arrays.flatMap((array) => array.slice(0, SAMPLE));
  const phrases = !isMost(items, (item) => typeof item === 'string' && wordIn(item));
  if (arrays.length < 2 || !keysAreWords || items.some(hasWordField)) return false;
  return phrases || values.length > Math.max(...sizes);
}

function dictionaryItems(object: Members): unknown[] {
  const values = Object.values(object);
  if (isMost(values.slice(0, SAMPLE), hasWordField)) return values;
  return Object.entries(object).map(([word, value]) => {
    const named = isRecord(value) && Object.keys(value).find((key) => isNamed('meaning', key));
    return { word, meaning: named ? value[named] : value };
  });
}

/** The items of the list that some JSON holds, however it is wrapped or grouped. */
export function itemsOf(json: unknown, notes: string[], depth = 0): unknown[] {
  if (!isContainer(json) || depth > MAX_DEPTH) return [];
  const inside = (member: unknown): unknown[] => itemsOf(member, notes, depth + 1);
  if (Array.isArray(json))
    return wrappedList(json[0]) ? json.flatMap((group) => inside(wrappedList(group))) : json;
  const wrapped = wrappedList(json);
  if (wrapped) return inside(wrapped);
  if (hasWordField(json) && depth > 0) return [json];
  if (isDictionary(json as Members)) return dictionaryItems(json as Members);

  const groups = Object.entries(json).filter(
    ([key, member]) => isContainer(member) && !ABOUT_KEY.test(key),
  );
  const keys = groups
    .slice(0, 3)
    .map(([key]) => `"${key.slice(0, 30)}"`)
    .join(', ');
  if (groups.length > 0)
    notes[0] ??= `The words were taken from under ${keys}${groups.length > 3 ? ' and more' : ''}. These keys were not read as words.`;
  // The key gets a column, so that it can be chosen if it was the word after all.
  return groups.flatMap(([group, member]) =>
    inside(member).map((item) =>
      typeof item === 'string' && depth === 0 ? { word: item, group } : item,
    ),
  );
}
