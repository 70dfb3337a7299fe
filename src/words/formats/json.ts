import { hasContent, type Table } from '../table';
import { isRecord, itemsOf, type KeyReading } from './json-shape';
import { parseData } from './json-source';

const MAX_DEPTH = 4;
const KEYS_SAMPLE = 200;

function textOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null || depth === MAX_DEPTH) return '';
  const parts = Object.values(value).map((part) => textOf(part, depth + 1));
  return parts.filter(Boolean).join(depth === 0 ? '; ' : ': ');
}

export function jsonTable(text: string, headings?: boolean): Table | undefined {
  const data = parseData(text);
  if (data === undefined) return undefined;
  const keys: KeyReading = { asWords: headings };
  const items = itemsOf(data, keys);
  const sample = items.slice(0, KEYS_SAMPLE);
  const names = [
    ...new Set(sample.filter(isRecord).flatMap((item) => Object.keys(item).slice(0, KEYS_SAMPLE))),
  ];
  const cellsOf = (item: unknown): string[] => {
    if (isRecord(item)) return names.map((name) => textOf(item[name]));
    return Array.isArray(item) ? item.map((cell) => textOf(cell)) : [textOf(item)];
  };
  return {
    ...(keys.note && { headings: keys.asWords, notes: [keys.note] }),
    // Rows that are arrays may begin with a header, like any other table.
    names: sample.some(Array.isArray) ? undefined : names,
    eachRow: (visit) =>
      void items.every((item) => {
        const cells = cellsOf(item);
        return !hasContent(cells) || visit(cells);
      }),
  };
}
