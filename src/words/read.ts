import { InputError } from '../errors';
import { collectWords, entriesIn, type Collected } from './collect';
import { decodeText } from './decode';
import { DASH } from './formats/lines';
import { textTable, type TextChoices } from './formats/text';
import { glossOf } from './gloss';
import { MAX_COLUMNS } from './layout/columns';
import { layoutOf, type Layout, type LayoutChoices } from './layout/layout';
import { checkSize } from './limits';
import { describeSkipped } from './skipped';
import { styleOf, type ListStyle } from './style';
import type { Table } from './table';
import { EDITOR_HEADER, writeWordList } from './write';

export interface ReadOptions extends LayoutChoices, TextChoices, ListStyle {
  /** Any name that TextDecoder knows. */
  encoding?: string;
  /** Of a workbook: a name, or a number from 1. */
  sheet?: string;
}

export interface Reading extends Collected, Pick<Layout, 'column' | 'meaning'> {
  style: ListStyle;
  /** Where the list could have been read another way. */
  notes: string[];
}

/** A row from elsewhere, among the editor's own lines of "word – meaning". */
function isPasted(line: string): boolean {
  return (
    line.includes('\t') || (!line.includes(' – ') && /[,;|[\]{}]/.test(line.replace(/\(.*\)/, '')))
  );
}

/** The editor's text, or a handed-out file. Pasted rows are read apart, or one format would outvote the other. */
function editedTable(
  text: string,
  { foldAccents, keepPhrases = true }: ReadOptions,
): Table | undefined {
  const lines = text.includes(EDITOR_HEADER) ? text.split('\n') : [];
  if (!lines.includes(EDITOR_HEADER)) return undefined;
  const pasted = readRows(textTable(lines.filter(isPasted).join('\n')), {
    foldAccents,
    keepPhrases,
  });
  const own = lines.filter((line) => line !== EDITOR_HEADER && !isPasted(line));
  return {
    ...textTable(own.join('\n') + writeWordList(pasted).slice(EDITOR_HEADER.length), {
      separator: DASH,
    }),
    names: ['word', 'meaning'],
    edited: true,
    notes: [...pasted.notes, ...pasted.skipped.map((reason) => `${describeSkipped(reason)}.`)],
  };
}

export function textSource(saved: Uint8Array | string, options: ReadOptions): Table {
  checkSize(saved.length);
  if (options.sheet) throw new InputError('This is not an .xlsx workbook, so it has no sheets.');
  const decoded =
    typeof saved === 'string'
      ? { text: saved, encoding: undefined }
      : decodeText(saved, options.encoding);
  const text = decoded.text.replace(/^\ufeff+/, '').replace(/\r\n?|[\u2028\u2029\f\v]/g, '\n');
  return {
    ...(editedTable(text, options) ?? textTable(text, options)),
    encoding: decoded.encoding,
  };
}

/** A list as rows, before any word is taken from it. The library for workbooks loads only for a zip file. */
export async function openSource(saved: Uint8Array | string, options: ReadOptions): Promise<Table> {
  if (typeof saved === 'string' || String.fromCharCode(...saved.subarray(0, 4)) !== 'PK\x03\x04')
    return textSource(saved, options);
  checkSize(saved.length);
  return (await import('./formats/workbook')).workbookTable(saved, options.sheet);
}

/** It may find no words. */
export function readRows(
  table: Table,
  options: ReadOptions,
  layout = layoutOf(table, options),
): Reading {
  const guessed = styleOf(
    layout.sample.flatMap((cells) => entriesIn(cells.slice(0, MAX_COLUMNS), layout)),
  );
  const {
    foldAccents,
    keepPhrases,
    allForms,
    articles = table.edited ?? guessed.articles,
  } = options;
  const style = {
    ...guessed,
    foldAccents,
    keepPhrases,
    allForms,
    articles,
    ...(table.edited && { shouted: false }),
  };
  const collected = collectWords(table, layout, style);
  const { words, glosses, noticed } = collected;
  const mostExplained = !table.edited && 2 * Object.keys(glosses).length > words.length;
  const unexplained = mostExplained && words.find((word) => !glossOf(collected, word));
  const notes = [
    table.encoding === 'windows-1252' &&
      !options.encoding &&
      'The file is not Unicode, so its encoding was assumed to be Windows-1252 (Western European). If the letters look wrong, choose another.',
    ...(table.notes ?? []),
    ...layout.notes,
    articles &&
      noticed.articles &&
      `Articles, as in "${noticed.articles}", are left out of the guessing.`,
    !allForms &&
      noticed.allForms &&
      `Only the first of several spellings or forms was kept, as in "${noticed.allForms}". The others may be words too.`,
    noticed.question &&
      `A question mark was left off, as in "${noticed.question}". It could stand for a lost letter.`,
    unexplained &&
      `Lines with no meaning, such as "${unexplained}", were read as words, but may be headings.`,
    style.dotlessI && 'The list looks Turkish, so a capital I was read as ı.',
  ].filter((note) => typeof note === 'string');
  return { ...collected, column: layout.column, meaning: layout.meaning, style, notes };
}

export function withWords(reading: Reading): Reading {
  if (reading.words.length > 0) return reading;
  const why = reading.skipped.map((reason) => `${describeSkipped(reason)}.`);
  const problem = `The list has no words${why.length > 0 ? ' that can be used' : ''}.`;
  throw new InputError([problem, ...why, ...reading.notes].join(' '));
}
