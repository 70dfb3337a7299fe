import { groupBy } from '../../collections';
import { wordIn } from '../entry';
import { isNamed } from '../layout/column-names';
import { isMost } from '../table';

const SAMPLE = 200;
const LIST_KEY =
  /^(words|word_?list|vocab(ulary)?|terms|entries|items|cards|list|data|dictionary|lexicon|results)$/i;
export const ABOUT_KEY =
  /^(about|meta(data)?|info|name|title|description|lang(uage)?|version|date|source|licen[cs]e|credits|authors?|tags|_.*|\$.*)$/i;
/** A word seldom has this many meanings on average, and a group seldom fewer words. */
const GROUP_SIZE = 2.5;

/** The entries of an object or an array. Nothing else has any. */
export function membersOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

function fieldOf(value: unknown, kind: 'word' | 'meaning'): string | undefined {
  const members = Array.isArray(value) ? [] : membersOf(value);
  return members.find(
    ([key, field]) => isNamed(kind, key) && (kind === 'meaning' || !Array.isArray(field)),
  )?.[0];
}

/** Entries have a field in common. A wrapper's parts, or groups of words, do not. */
function areAlike(values: readonly unknown[]): boolean {
  const records = values
    .filter((value) => !Array.isArray(value))
    .map(membersOf)
    .filter(({ length }) => length > 0);
  const fields = groupBy(
    records.flatMap((record) => record.slice(0, SAMPLE)),
    ([key]) => key,
  );
  return [...fields.values()].some(({ length }) => length > 1 && 2 * length > records.length);
}

/** As in {"name": "Birds", "words": […]}. */
function wrappedList(value: unknown): unknown {
  const parts = membersOf(value).filter(
    ([key, part]) => typeof part === 'object' && !ABOUT_KEY.test(key),
  );
  const values = parts.slice(0, SAMPLE).map(([, part]) => part);
  if (values.filter(Array.isArray).length > 2 || areAlike(values)) return undefined;
  return membersOf(value).some(([key, part]) => typeof part === 'string' && isNamed('word', key))
    ? undefined
    : parts.find(([key]) => LIST_KEY.test(key))?.[1];
}

/** Whether each value tells of its key, and is not a group of other words. */
function describeKeys(members: [string, unknown][]): boolean {
  const parts = members.map(([, part]) => part).filter((part) => typeof part === 'object');
  const under = parts.flatMap((part) =>
    membersOf(part)
      .slice(0, SAMPLE)
      .map(([, item]) => item),
  );
  const plain = members.filter(([key, part]) => typeof part !== 'object' && !ABOUT_KEY.test(key));
  if (
    parts.length === 0 ||
    plain.length > under.length ||
    parts.some((part) => fieldOf(part, 'meaning'))
  )
    return true;
  if (areAlike(parts)) return !under.every(Array.isArray) && !parts.some(wrappedList);
  if (parts.filter(Array.isArray).length < 2 || !isMost(members, ([key]) => key[1] && wordIn(key)))
    return false;
  return under.some((item) => typeof item === 'object')
    ? under.some((item) => fieldOf(item, 'meaning')) && !under.some((item) => fieldOf(item, 'word'))
    : under.length < GROUP_SIZE * parts.length || !isMost(under, (item) => wordIn(String(item)));
}

/** The items of the list that some JSON holds. `areWords` has the last say on keys that could name groups. */
export function itemsOf(
  json: unknown,
  areWords: (keys: string[], guess: boolean) => boolean,
  depth: number,
): unknown[] {
  const inside = (part: unknown): unknown[] =>
    depth > 0 ? itemsOf(part, areWords, depth - 1) : [];
  const isPair = (item: unknown): boolean => !Array.isArray(item) && membersOf(item).length === 1;
  // As in YAML's "- perro: dog".
  if (
    Array.isArray(json) &&
    json.length > 1 &&
    json.every(isPair) &&
    !areAlike(json.slice(0, SAMPLE)) &&
    !wrappedList(json[0])
  )
    return json.flatMap((item) =>
      Array.isArray(membersOf(item)[0]![1]) ? inside(item) : itemsByKey(membersOf(item)),
    );
  if (Array.isArray(json))
    return wrappedList(json[0]) ? json.map(wrappedList).flatMap(inside) : json;
  if (wrappedList(json)) return inside(wrappedList(json));
  const members = membersOf(json);
  const groups = members.filter(([key, part]) => typeof part === 'object' && !ABOUT_KEY.test(key));
  const [keys, parts] = [groups.map(([key]) => key), groups.map(([, part]) => part)];
  const alike = areAlike(parts.slice(0, SAMPLE));
  // A map for each field, as in {"topics": {"cat": "pets"}, "meanings": {"cat": "gato"}}.
  if (alike && fieldOf(json, 'meaning') && membersOf(parts[0]).length > keys.length)
    return [
      ...groupBy(
        groups.flatMap(([field, map]) =>
          membersOf(map).map(([word, value]) => ({ word, [field]: value })),
        ),
        ({ word }) => word,
      ).values(),
    ].map((same): unknown => Object.assign({}, ...same));
  if (parts.length > 0 && parts.every((part) => fieldOf(part, 'word'))) return parts;
  const guess = describeKeys(members.slice(0, SAMPLE));
  if (keys.length > 0 ? !areWords(keys, guess) : !guess)
    // Keys that come again in each group, such as "nouns", name groups too.
    return parts
      .flatMap((part) =>
        alike && !wrappedList(part) ? membersOf(part).map(([, inner]) => inner) : [part],
      )
      .flatMap(inside);
  return itemsByKey(members);
}

function itemsByKey(members: [string, unknown][]): unknown[] {
  return members.map(([word, value]) => {
    const field = fieldOf(value, 'meaning');
    return field ? Object.assign({ word, [field]: '' }, value, { word }) : { word, meaning: value };
  });
}
