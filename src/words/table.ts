import type { SkipReason } from './skipped';

export type Skip = (reason: SkipReason, text: string) => void;

/** Any list, as rows of cells. Rows are streamed, so that a limit can stop a huge file early. */
export interface Table {
  /** Calls `visit` on each row that has anything in it, until it returns false. `skip` hears of all that is in no row. */
  eachRow(visit: (cells: string[]) => boolean, skip?: Skip): void;
  /** Column names that the format itself gives. If set, no row is a header or a title. */
  names?: string[];
  /** Columns that the format says hold no words. */
  ignored?: number[];
  /** Every cell is a word, whatever its column. */
  flat?: boolean;
  /** If the list has headings or keys with something under them: whether those were read as the words. */
  headings?: boolean;
  /** The app wrote it, so any article in it is meant as one. */
  writtenByApp?: boolean;
  /** Its columns are the fields of JSON. */
  fields?: boolean;
  /** What those fields were taken from. */
  data?: unknown;
  /** Whether its cells are HTML, where the format says so. */
  html?: boolean;
  encoding?: string;
  /** What was used, and then the others that the file has. */
  separators?: string[];
  sheets?: string[];
  notes?: string[];
}

export function hasContent(cells: readonly string[]): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

export function firstRows(table: Table, count: number): string[][] {
  const rows: string[][] = [];
  table.eachRow((cells) => rows.push(cells) < count);
  return rows;
}

export function eachLine(text: string, visit: (line: string) => boolean): void {
  for (let start = 0; start < text.length;) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start && !visit(text.slice(start, end))) return;
    start = end + 1;
  }
}

export function isNumber(cell: string): boolean {
  return /^[-+#(]?\d[\d.,'\u00a0\u202f]*(e[-+]?\d+)?[%):]?$/i.test(cell);
}

export function tableOf<Item>(
  items: readonly Item[],
  facts: Omit<Table, 'eachRow'>,
  cellsOf: (item: Item, index: number) => string[],
): Table {
  const eachRow: Table['eachRow'] = (visit) =>
    void items.every((item, index) => {
      const cells = cellsOf(item, index);
      return !hasContent(cells) || visit(cells);
    });
  return { ...facts, eachRow };
}

/** The same table with each row changed, or skipped for a reason. A row that is left with no cells is dropped. */
export function mapRows(table: Table, change: (cells: string[]) => string[] | SkipReason): Table {
  const eachRow: Table['eachRow'] = (visit, skip) =>
    table.eachRow((cells) => {
      const changed = change(cells);
      if (typeof changed === 'string') skip?.(changed, cells.join(' '));
      return typeof changed === 'string' || changed.length === 0 || visit(changed);
    }, skip);
  return { ...table, eachRow };
}

/** The same table, which also tells of what its format has left out. */
export function withSkips(table: Table, tell: (skip: Skip) => void): Table {
  return { ...table, eachRow: (visit, skip) => (table.eachRow(visit, skip), skip && tell(skip)) };
}

export function filled(cells: readonly string[]): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

export function isMost<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return 2 * items.filter(test).length >= items.length;
}
