import { InputError } from '../errors';
import { layoutOf, type Layout } from './layout/layout';
import { choicesFor, readRows, withWords, type Reading, type ReadOptions } from './read';
import { openSource } from './source';
import type { Table } from './table';
import { oneLine } from './vocabulary';

const ROWS = 4;
const CELL_LENGTH = 40;

/** How a list's first rows were understood, and what else its file allows. */
export interface Sheet
  extends Pick<Layout, 'labels' | 'column' | 'meaning'>, Omit<Table, 'eachRow'> {
  header: string[] | undefined;
  rows: string[][];
}

/** As much as could be worked out, so that a choice that led nowhere can be changed. */
export interface ListPreview {
  sheet?: Sheet;
  /** It has no words if there is a problem. */
  reading?: Reading;
  problem?: string;
}

export async function previewList(
  saved: Uint8Array | string,
  given: ReadOptions,
): Promise<ListPreview> {
  const preview: ListPreview = {};
  try {
    const table = await openSource(saved, given);
    const options = choicesFor(table, given);
    // Phrases are kept in a list with meanings, so they must count in finding its columns.
    const layout = layoutOf(table, { keepPhrases: true, ...options });
    const { labels, column, meaning, header, sample } = layout;
    const cut = (row: string[]): string[] =>
      labels.map((_, index) => oneLine(row[index] ?? '', CELL_LENGTH));
    const { names, fields, headings, encoding, separators, sheets } = table;
    const facts = { names, fields, headings, encoding, separators, sheets };
    const rows = sample.slice(0, ROWS).map(cut);
    preview.sheet = {
      ...facts,
      labels,
      column,
      meaning,
      rows,
      header: header?.length ? cut(header) : undefined,
    };
    const { keepPhrases = meaning !== undefined || table.writtenByApp } = options;
    preview.reading = readRows(table, { ...options, keepPhrases }, layout);
    withWords(preview.reading);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    preview.problem = error.message;
  }
  return preview;
}
