import { InputError } from '../errors';
import { oneLine } from './collect';
import { layoutOf, type Layout } from './layout/layout';
import { openSource, readSource, type Reading, type ReadOptions } from './read';
import type { Table } from './table';

const ROWS = 4;
const CELL_LENGTH = 40;

/** How a list's first rows were understood. */
export interface Sheet extends Pick<Layout, 'labels' | 'column' | 'meaning'> {
  header: string[] | undefined;
  /** The format names its own columns, so no row can be made a header. */
  fixedHeader: boolean;
  headings: Table['headings'];
  rows: string[][];
}

/** As much as could be worked out, so that a choice that led nowhere can be changed. */
export interface ListPreview {
  encoding?: string;
  sheet?: Sheet;
  reading?: Reading;
  problem?: string;
}

function sheetOf(
  { names, headings }: Table,
  { labels, column, meaning, header, sample }: Layout,
): Sheet {
  const cut = (row: string[]): string[] =>
    labels.map((_, index) => oneLine(row[index] ?? '', CELL_LENGTH));
  return {
    labels,
    column,
    meaning,
    header: header?.length ? cut(header) : undefined,
    headings,
    fixedHeader: !!names?.length,
    rows: sample.slice(0, ROWS).map(cut),
  };
}

export async function previewList(
  saved: Uint8Array | string,
  options: ReadOptions,
): Promise<ListPreview> {
  const preview: ListPreview = {};
  try {
    const source = await openSource(saved, options);
    preview.encoding = source.encoding;
    const layout = layoutOf(source.table, options);
    preview.sheet = sheetOf(source.table, layout);
    preview.reading = readSource(source, options, layout);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    preview.problem = error.message;
  }
  return preview;
}
