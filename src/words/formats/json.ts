import type { SkipReason } from '../skipped';
import { filled, hasContent, tableOf, withSkips, type Table } from '../table';
import { ABOUT_KEY, itemsOf, membersOf } from './json-items';

const MAX_DEPTH = 4;
const SAMPLE = 200;

const isPair = (value: unknown): boolean => Array.isArray(value) && value.length === 2;
const ENGLISH = /\.en(glish)?\b/i;

export function textOfValue(value: unknown, depth = 0): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  const members = depth < MAX_DEPTH ? membersOf(value).map(([, part]) => part) : [];
  // Senses that are all pairs are labelled, as in ["n", "dog"].
  const labelled = Array.isArray(value) && members.every(isPair);
  const parts = members.map((part) => textOfValue(labelled ? { ...part! } : part, depth + 1));
  return parts.filter(Boolean).join(depth === 0 ? '; ' : Array.isArray(value) ? ', ' : ': ');
}

/** Each field of an item by its path, as in "def" and "def.en". */
function fieldsOf(item: unknown, above = '', depth = 1): [string, unknown][] {
  const members = depth > MAX_DEPTH || Array.isArray(item) ? [] : membersOf(item).slice(0, SAMPLE);
  return members.flatMap(([key, value]) => [
    [above + key, value],
    ...fieldsOf(value, `${above}${key}.`, depth + 1),
  ]);
}

/** The same table, which tells of each text in the data that is in none of the items. */
export function withLeftOver(table: Table, data: unknown, items: readonly unknown[]): Table {
  return withSkips(table, (skip) => {
    if (items === data) return;
    const read = new Set(
      items.flatMap((item) => [item, ...membersOf(item).map(([, part]) => part)]),
    );
    const tell = (value: unknown, name: string, reason: SkipReason, depth: number): void => {
      if (read.has(value) || value === items) return;
      if (typeof value === 'string' || depth === 0)
        skip(reason, filled([name, textOfValue(value)]).join(': '));
      for (const [key, part] of depth > 0 ? membersOf(value) : [])
        tell(
          part,
          Array.isArray(value) ? '' : key,
          ABOUT_KEY.test(key) ? 'heading' : reason,
          depth - 1,
        );
    };
    tell(data, '', 'outside', 3 * MAX_DEPTH);
  });
}

/** A row for each item, and a column for each field: the outer ones first, and then English. */
export function dataTable(data: unknown, chosen?: boolean): Table {
  const facts: Omit<Table, 'eachRow'> = { fields: true, data };
  const areWords = (keys: string[], guess: boolean): boolean => {
    if (facts.notes) return guess;
    const named = `The keys ${keys
      .slice(0, 3)
      .map((key) => `"${key.slice(0, 30)}"`)
      .join(', ')}${keys.length > 3 ? ' and more' : ''}`;
    facts.headings = chosen ?? guess;
    facts.notes = [
      facts.headings
        ? `${named} were read as words, and not as headings of groups.`
        : `${named} were read as headings, and what is under them as the words.`,
    ];
    return facts.headings;
  };
  const items = itemsOf(data, areWords, MAX_DEPTH);
  const sample = items.slice(0, SAMPLE);
  const rank = (path: string): number => (path.includes('.') ? 2 - Number(ENGLISH.test(path)) : 0);
  const paths = new Set(sample.flatMap((item) => fieldsOf(item).map(([path]) => path)));
  const names = [...paths].sort((a, b) => rank(a) - rank(b)).slice(0, SAMPLE);
  const cellsOf = (item: unknown): string[] => {
    const fields = new Map(fieldsOf(item));
    // Where other entries have fields within a field, this one may have just a text.
    const valueOf = (name: string): unknown => {
      const outer = fields.get(name.replace(/\.[^.]*$/, ''));
      return fields.get(name) ?? (typeof outer === 'string' || Array.isArray(outer) ? outer : '');
    };
    const cells = (fields.size > 0 ? names.map(valueOf) : [item].flat()).map((cell) =>
      textOfValue(cell),
    );
    return hasContent(cells) ? cells : [...cells, textOfValue(item)];
  };
  // Rows that are arrays may begin with a header, like any other table.
  const named = { ...facts, names: sample.some(Array.isArray) ? undefined : names };
  return withLeftOver(tableOf(items, named, cellsOf), data, items);
}
