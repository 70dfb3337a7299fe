import { InputError } from '../errors';
import { ankiTable } from './anki-table';
import { decodeText } from './decode';
import { readEntry } from './entry';
import { jsonTable } from './json-table';
import { layoutOf } from './layout';
import type { Column } from './layout';
import { addLetters, compareLetters } from './letters';
import { checkCounts, checkSize } from './limits';
import { describeSkipped } from './skipped';
import type { Skipped, SkipReason } from './skipped';
import { textTable } from './text-table';

const EXAMPLES = 5;
const MAX_EXAMPLE = 40;
const MAX_GLOSS = 200;

export interface ReadOptions {
  /** A name, a number from 1, or "all". By default the likeliest. */
  column?: string;
  foldAccents?: boolean;
}

export interface Reading {
  /** Sorted, lower-case and in NFC, each once. */
  words: string[];
  glosses: Record<string, string>;
  alphabet: string[];
  columns: string[];
  column: Column;
  duplicates: number;
  skipped: Skipped[];
  /** Where the list could have been read another way. */
  notes: string[];
}

function oneLine(text: string, limit: number): string {
  const line = text
    .slice(0, 2 * limit)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…` : line;
}

/** The one reader of word lists, for the app and the command line alike. */
export function readWordList(source: Uint8Array | string, options: ReadOptions = {}): Reading {
  checkSize(source.length);
  const decoded = typeof source === 'string' ? source : decodeText(source);
  const text = decoded.replace(/^\ufeff+/, '').replace(/\r\n?|[\u2028\u2029\f\v]/g, '\n');
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new InputError(
      'This is a web page or XML, not a word list. Save it as CSV or plain text.',
    );
  }
  const table = jsonTable(text) ?? ankiTable(text) ?? textTable(text);
  const { headingRows, labels, column, meaning, notes } = layoutOf(table, options.column);

  // Each word has its first meaning, or ''.
  const words = new Map<string, string>();
  const letters = new Set<string>();
  const skipped = new Map<SkipReason, Skipped>();
  let duplicates = 0;

  const skip = (reason: SkipReason, cell: string): void => {
    const tally = skipped.get(reason) ?? { reason, count: 0, examples: [] };
    if (tally.count++ < EXAMPLES) tally.examples.push(oneLine(cell, MAX_EXAMPLE));
    skipped.set(reason, tally);
  };
  const take = (cell: string, gloss = ''): void => {
    const entry = readEntry(cell, options.foldAccents);
    if (!entry) return;
    if ('skip' in entry) return skip(entry.skip, cell);
    const { word } = entry;
    const known = words.get(word);
    if (!known) words.set(word, gloss.trim());
    if (known !== undefined) return void duplicates++;
    addLetters(letters, word);
    checkCounts(words.size, letters.size);
  };

  let row = 0;
  table.eachRow((cells) => {
    if (row++ < headingRows) skip('heading', cells.join(' '));
    // In running text, a full stop ends the last word.
    else if (column === 'all')
      for (const cell of cells) take(cell.replace(/(?<=\p{L})[.!]\s*$/u, ''));
    else take(cells[column] ?? '', meaning === undefined ? undefined : cells[meaning]);
    return true;
  });

  if (words.size === 0) {
    const why = [...skipped.values()].map(describeSkipped).join('. ');
    throw new InputError(
      why ? `The list has no words that can be used. ${why}.` : 'The list has no words.',
    );
  }
  return {
    words: [...words.keys()].sort(),
    glosses: Object.fromEntries(
      [...words]
        .filter(([, gloss]) => gloss)
        .map(([word, gloss]) => [word, oneLine(gloss, MAX_GLOSS)]),
    ),
    alphabet: [...letters].sort(compareLetters),
    columns: labels,
    column,
    duplicates,
    skipped: [...skipped.values()],
    notes: [...(table.notes ?? []), ...notes],
  };
}
