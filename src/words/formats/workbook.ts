import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../errors';
import { formatNumber, joinList } from '../../text';
import { checkUnpackedSize } from '../limits';
import { tableOf, type Table } from '../table';

/** Deflate packs a thousand to one at most, so no slice unpacks to more than a few megabytes. */
const SLICE_BYTES = 4096;
/** The library fills in every empty cell up to the last one that is used. */
const MAX_CELLS = 5_000_000;
const MAX_ROWS = 2 ** 20;
const ADDRESS = /<(?:\w+:)?(c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)([^"'<>]*)["'][^<>]*>/g;

/** The sizes that a zip declares may be false, so this counts what really comes out. */
function unpackParts(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    parts.set(file.name, []);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      checkUnpackedSize((size += chunk.length));
      parts.get(file.name)!.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return parts;
}

/** The cells from A1 to the furthest that holds anything. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [tag, name, letters = '', digits] of xml.matchAll(ADDRESS)) {
    if (!(Number(digits) <= MAX_ROWS)) return Infinity;
    if (name === 'row' || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

async function readSheets(bytes: Uint8Array): ReturnType<typeof readWorkbook> {
  const checked: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, chunks] of unpackParts(bytes)) {
    checked[name] = new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
    cells += areaOf(new TextDecoder().decode(checked[name]));
  }
  if (cells > MAX_CELLS)
    throw new InputError(
      `The workbook spans over ${formatNumber(MAX_CELLS)} cells, which is the limit.`,
    );
  // Packed again, so that the library sees only what was checked.
  return readWorkbook(new Blob([zipSync(checked, { level: 0 })]));
}

/** The first sheet of an .xlsx file that has anything in it. */
export async function workbookTable(bytes: Uint8Array): Promise<Table> {
  const sheets = await readSheets(bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'This is a damaged .xlsx workbook, or another kind of zip file. Save it as CSV, plain text or .xlsx.',
    );
  });
  const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
  const textOf = (cell: unknown): string =>
    cell instanceof Date
      ? String(cell.toJSON()).slice(0, 10)
      : ['string', 'number', 'boolean'].includes(typeof cell)
        ? String(cell)
        : '';
  const notes =
    others.length > 0
      ? [
          `Only the sheet "${first!.sheet}" was read, and not ${joinList(
            others.map(({ sheet }) => `"${sheet}"`),
            'or',
          )}.`,
        ]
      : [];
  return tableOf(
    (first?.data ?? []).map((row) => row.map(textOf)),
    { notes },
  );
}
