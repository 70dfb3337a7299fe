import { tableOf, type Table } from '../table';
import { itemsOf, membersOf } from './json-items';

const MAX_DEPTH = 4;
const SAMPLE = 200;
const ENGLISH = /\.en(glish)?\b/i;

export function textOfValue(value: unknown, depth = 0): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  const parts =
    depth < MAX_DEPTH ? membersOf(value).map(([, part]) => textOfValue(part, depth + 1)) : [];
  return parts.filter(Boolean).join(depth === 0 ? '; ' : ': ');
}

/** Each field of an item by its path, as in "def" and "def.en". */
function fieldsOf(item: unknown, above = '', depth = 1): [string, unknown][] {
  const members = depth > MAX_DEPTH || Array.isArray(item) ? [] : membersOf(item).slice(0, SAMPLE);
  return members.flatMap(([key, value]) => [
    [above + key, value],
    ...fieldsOf(value, `${above}${key}.`, depth + 1),
  ]);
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
    const cells: unknown[] =
      fields.size > 0 ? names.map((name) => fields.get(name)) : [item].flat();
    return cells.map((cell) => textOfValue(cell));
  };
  // Rows that are arrays may begin with a header, like any other table.
  return tableOf(
    items,
    { ...facts, names: sample.some(Array.isArray) ? undefined : names },
    cellsOf,
  );
}
