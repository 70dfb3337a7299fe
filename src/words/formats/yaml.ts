import * as yaml from 'js-yaml';
import { chunks, groupBy } from '../../collections';
import { isNamed } from '../layout/column-names';
import { checkNesting, checkSize, MAX_BYTES } from '../limits';
import { membersOf } from './json-items';

/** What a value takes up, beside its text. */
const VALUE_BYTES = 5;

/** A mapping as it is written: key, value, key, value. A key may come twice. */
class Pairs extends Array<unknown> {}

/** It is a word in some languages, so it is kept as a String object until its place is known. */
const NULL = /^(~|null)$/i;

const pairs = {
  create: () => new Pairs(),
  addPair: (held: Pairs, key: unknown, value: unknown) => (held.push(key, value), ''),
  has: () => false,
  keys: () => [],
  get: () => undefined,
  identify: () => false,
};

/** Every value stays text, whatever its tag. */
const SCHEMA = yaml.FAILSAFE_SCHEMA.withTags(
  yaml.defineMappingTag(yaml.mapTag.tagName, pairs),
  yaml.defineMappingTag('', { ...pairs, matchByTagPrefix: true }),
  [yaml.strTag, yaml.seqTag].map((tag) => ({ ...tag, tagName: '', matchByTagPrefix: true })),
  {
    ...yaml.nullCoreTag,
    resolve: (text) => (NULL.test(text) ? new String(text) : yaml.NOT_RESOLVED),
  },
);

/** What comes under one key, or in one file's documents, as if it had been written in one place. */
function joined(values: unknown[]): unknown {
  const given = values.filter((value) => value !== '');
  if (given.length <= 1) return given[0] ?? '';
  if (given.every((value) => typeof value === 'string')) return given.join('; ');
  const areSections = given.every((value) => typeof value === 'object' && !Array.isArray(value));
  // Those with the same fields, and texts in them, are entries.
  const shapes = new Set(given.map((value) => Object.keys(value as object).join()));
  const hasTexts = membersOf(given[0]).some(([, part]) => typeof part === 'string');
  const areEntries = hasTexts && shapes.size < given.length;
  return areSections && !areEntries ? mappingOf(given.flatMap(membersOf)) : given.flat();
}

function mappingOf(members: [string, unknown][]): object {
  const groups = [...groupBy(members, ([key]) => key)];
  return Object.fromEntries(groups.map(([key, all]) => [key, joined(all.map((each) => each[1]))]));
}

export function parseYaml(text: string): unknown {
  let size = 0;
  // An alias counts each time that it is used.
  const plain = (value: unknown, depth: number): unknown => {
    checkNesting(depth);
    size += VALUE_BYTES + (typeof value === 'string' ? value.length : 0);
    if (size > MAX_BYTES) checkSize(size, 'unpacks to');
    if (!Array.isArray(value)) return String(value);
    const parts = Array.from(value, (part) => plain(part, depth + 1));
    if (!(value instanceof Pairs)) return parts;
    const members = chunks(parts, 2).map(([key, part], index): [string, unknown] => {
      const isNothing = value[2 * index + 1] instanceof String && !isNamed('word', String(key));
      return [String(key), isNothing ? '' : part];
    });
    const shared = members.flatMap(([key, part]) => (key === '<<' ? [part].flat() : []));
    return Object.assign({}, ...shared, mappingOf(members.filter(([key]) => key !== '<<')));
  };
  return joined(yaml.loadAll(text, { schema: SCHEMA }).map((document) => plain(document, 0)));
}
