import { InputError } from '../errors';
import { collectWords, styleOf, type Collected } from './collect';
import { decodeText } from './decode';
import { textTable } from './formats/text';
import { layoutOf, type Column, type LayoutChoices } from './layout/layout';
import { checkSize } from './limits';
import { editedTable } from './pasted';
import { describeSkipped } from './skipped';
import type { Table } from './table';

export interface ReadOptions extends LayoutChoices {
  /** Any name that TextDecoder knows. */
  encoding?: string;
  /** Whether an outline's headings, or JSON's keys, are the words. */
  headings?: boolean;
  foldAccents?: boolean;
}

export interface Reading extends Collected {
  columns: string[];
  column: Column;
  meaning: number | undefined;
  /** Where the list could have been read another way. */
  notes: string[];
}

/** A list as rows, before any word is taken from it. */
export interface Source {
  table: Table;
  /** Of a text file. */
  encoding?: string;
}

export function textSource(saved: Uint8Array | string, options: ReadOptions): Source {
  checkSize(saved.length);
  const { text, encoding } =
    typeof saved === 'string' ? { text: saved } : decodeText(saved, options.encoding);
  return {
    table: editedTable(text, options.foldAccents) ?? textTable(text, options.headings),
    encoding,
  };
}

/** The library that reads workbooks loads only for a zip file. */
export async function openSource(
  saved: Uint8Array | string,
  options: ReadOptions,
): Promise<Source> {
  const isZip =
    typeof saved !== 'string' && String.fromCharCode(...saved.subarray(0, 4)) === 'PK\x03\x04';
  if (!isZip) return textSource(saved, options);
  checkSize(saved.length);
  return { table: await (await import('./formats/workbook')).workbookTable(saved) };
}

export function readSource(
  { table, encoding }: Source,
  options: ReadOptions,
  layout = layoutOf(table, options),
): Reading {
  const style = { ...styleOf(layout), foldAccents: options.foldAccents };
  const collected = collectWords(table, layout, style);
  const assumed =
    encoding === 'windows-1252' && options.encoding === undefined
      ? [
          'The file is not Unicode, so its encoding was assumed to be Windows-1252 (Western European). If the letters look wrong, choose another.',
        ]
      : [];
  if (collected.words.length === 0) {
    const why = collected.skipped.map((reason) => `${describeSkipped(reason)}.`);
    throw new InputError(
      [
        `The list has no words${why.length > 0 ? ' that can be used' : ''}.`,
        ...why,
        ...assumed,
      ].join(' '),
    );
  }
  const { labels, column, meaning, notes } = layout;
  const styleNotes = [
    collected.articled && `Articles were left off the words, as in "${collected.articled}".`,
    style.dotlessI && 'The list looks Turkish, so a capital I was read as ı.',
  ].filter((note) => typeof note === 'string');
  return {
    ...collected,
    columns: labels,
    column,
    meaning,
    notes: [...assumed, ...(table.notes ?? []), ...notes, ...styleNotes],
  };
}
