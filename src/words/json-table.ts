import { InputError, messageOf } from '../errors';
import { hasContent } from './table';
import type { Table } from './table';

const MAX_DEPTH = 4;
const KEYS_SAMPLE = 200;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function textOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null || depth === MAX_DEPTH) return '';
  const parts = Object.values(value).map((part) => textOf(part, depth + 1));
  return parts.filter(Boolean).join(depth === 0 ? '; ' : ': ');
}

/** The array itself, the one array that an object wraps, or an object's keys with their values. */
function itemsOf(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  const entries = Object.entries(json as Record<string, unknown>);
  const arrays = entries.filter(([, value]) => Array.isArray(value));
  if (arrays.length === 1) return arrays[0]![1] as unknown[];
  return entries.map(([word, meaning]) => ({ word, meaning }));
}

export function jsonTable(pasted: string): Table | undefined {
  // Chat programs put a fence of backticks round it.
  const text = pasted.trim().replace(/^```\w*\n|\n```$/g, '');
  // "[Animals]" is a title, not JSON.
  if (!/^\s*(\[\s*["[\]{\d]|\{\s*["}])/.test(text)) return undefined;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `This looks like JSON, but it is cut short or broken: ${messageOf(error)}.`,
    );
  }
  const items = itemsOf(json);
  const sample = items.slice(0, KEYS_SAMPLE);
  const names = [
    ...new Set(sample.filter(isRecord).flatMap((item) => Object.keys(item).slice(0, KEYS_SAMPLE))),
  ];
  const cellsOf = (item: unknown): string[] => {
    if (isRecord(item)) return names.map((name) => textOf(item[name]));
    return Array.isArray(item) ? item.map((cell) => textOf(cell)) : [textOf(item)];
  };
  return {
    // Rows that are arrays may begin with a header, like any other table.
    names: sample.some(Array.isArray) ? undefined : names,
    eachRow: (visit) =>
      void items.every((item) => {
        const cells = cellsOf(item);
        return !hasContent(cells) || visit(cells);
      }),
  };
}
