import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { sumBy } from '../../collections';
import { InputError } from '../../errors';
import { joinList } from '../../text';
import { chosenIndex } from '../layout/columns';
import { checkLimit, checkSize } from '../limits';
import { filled, isMost, mapRows, tableOf, type Table } from '../table';
import { translationsTable } from './columned';

/** Deflate packs a thousand to one at most, so no slice unpacks to more than a few megabytes. */
const SLICE_BYTES = 4096;
/** The library fills in every empty cell up to the last one that is used. */
const MAX_CELLS = 5_000_000;
const MAX_ROWS = 2 ** 20;
const CELL_OR_ROW = /<((?:\w+:)?(c|row))(?=[\s/>])([^<>]*)>/g;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)([^"'<>]*)["']/;
/** The library would take one above U+FFFF for another character. */
function withHighCharacters(xml: string): string {
  return xml.replace(/&#(x[\da-f]{5,8}|\d{5,8});/gi, (entity, code: string) =>
    Number(`0${code}`) > 0xffff ? String.fromCodePoint(Number(`0${code}`)) : entity,
  );
}

/** Other zip files that people have word lists in, by a part that each has. */
const OTHER_KINDS: [part: RegExp, advice: string][] = [
  [
    /^collection\.anki2/,
    'an Anki package. In Anki, choose File, Export, and "Notes in Plain Text".',
  ],
  [/^word\//, 'a Word document. Copy its words and paste them, or save it as plain text.'],
  [/^content\.xml$/, 'an OpenDocument file. Save it as CSV, plain text or .xlsx.'],
];

const SHEET_TAG = /<(?:\w+:)?sheet\s[^<>]*>/g;
/** Programs that write workbooks leave formulas for a spreadsheet to work out. */
const UNSAVED_FORMULA = /<c\s(?![^<>]*"str")[^<>]*><f\b[^<>]*>[^<>]*<\/f>(<v ?\/>|<v><\/v>)?<\/c>/;
const MERGED_ACROSS = /<(?:\w+:)?mergeCell ref="[A-Z]+(\d+):[A-Z]+\1"/g;
const SAMPLE_ROWS = 20;

/** The sizes that a zip declares may be false, so this counts what really comes out. */
function unpackParts(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const other = OTHER_KINDS.find(([part]) => part.test(file.name));
    if (other) throw new InputError(`This is ${other[1]}`);
    if (!/\.(xml|rels)$/.test(file.name)) return;
    parts.set(file.name, []);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      checkSize((size += chunk.length), 'unpacks to');
      parts.get(file.name)!.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return parts;
}

function columnName(column: number): string {
  return column > 0
    ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';
}

/**
 * The same sheet with an address on each row and cell, which the library needs. `area` counts the
 * cells from A1 to the furthest that holds anything.
 */
function addressed(sheet: string): { xml: string; area: number } {
  let [row, column, rows, columns] = [0, 0, 0, 0];
  const xml = sheet.replace(CELL_OR_ROW, (tag, name: string, kind: string, rest: string) => {
    const [given, letters = '', digits] = ADDRESS.exec(rest) ?? [];
    row = given ? Number(digits) : row + Number(kind === 'row');
    column =
      given || kind === 'row'
        ? [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0)
        : column + 1;
    if (!(row <= MAX_ROWS)) rows = columns = Infinity;
    if (kind === 'c' && !tag.endsWith('/>'))
      [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    return given ? tag : `<${name} r="${columnName(column)}${row}"${rest}>`;
  });
  return { xml, area: rows * columns };
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return String(cell.toJSON()).slice(0, 10);
  return ['string', 'number', 'boolean'].includes(typeof cell) ? String(cell) : '';
}

/** The numbers of the rows in which a sheet has cells merged sideways. */
function mergedRows(xml: Map<string, string>, sheetTag = ''): Set<number> {
  const id = /:id=("[^"]*")/.exec(sheetTag)?.[1];
  const link = xml
    .get('xl/_rels/workbook.xml.rels')
    ?.split('<')
    .find((tag) => tag.includes(` Id=${id}`));
  const sheet = xml.get(`xl/${/Target="(?:\/xl\/)?([^"]*)/.exec(link ?? '')?.[1]}`) ?? '';
  return new Set([...sheet.matchAll(MERGED_ACROSS)].map(([, row]) => Number(row)));
}

async function readSheets(bytes: Uint8Array, chosen?: string): Promise<Table> {
  const checked: Record<string, Uint8Array> = {};
  for (const [name, chunks] of unpackParts(bytes))
    checked[name] = new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
  const xml = new Map(Object.entries(checked).map(([name, part]) => [name, strFromU8(part)]));
  const parts = [...xml.values()];
  const sheetParts = [...xml].map(([name, part]) => ({ name, ...addressed(part) }));
  checkLimit(
    sumBy(sheetParts, ({ area }) => area),
    MAX_CELLS,
    'The workbook spans over # cells',
  );
  for (const part of sheetParts) checked[part.name] = strToU8(withHighCharacters(part.xml));
  // Packed again, so that the library sees only what was checked. A chart comes with no data.
  const all = await readWorkbook(new Blob([zipSync(checked, { level: 0 })]));
  const tags = xml.get('xl/workbook.xml')?.match(SHEET_TAG) ?? [];
  const used = all.filter(({ data }) => data?.length > 0);
  const visible = used.filter(
    (sheet) => !/\sstate=.(very)?hidden/i.test(tags[all.indexOf(sheet)] ?? ''),
  );
  const wordy = visible.filter(({ data }) =>
    isMost(
      data.slice(0, SAMPLE_ROWS),
      (row) => !/\S \S+ \S+ \S/.test(textOf(row[0])) || filled(row.map(textOf)).length > 1,
    ),
  );
  const isCover = ({ data }: (typeof all)[0]): boolean =>
    data[0]!.length === 1 &&
    wordy.some((other) => other.data[0]!.length > 1 && other.data.length > 2 * data.length);
  const names = all.map(({ sheet }) => sheet);
  const read = chosen
    ? all[chosenIndex(chosen, names, 'sheet')]
    : (wordy.find((sheet) => !isCover(sheet)) ?? visible[0] ?? used[0]);
  const others = visible.filter((other) => other !== read).map(({ sheet }) => `"${sheet}"`);
  const rows = (read?.data ?? []).map((row) => row.map(textOf));
  const merged = mergedRows(xml, tags[all.indexOf(read!)]);
  const banners = new Set(
    2 * merged.size < rows.length
      ? rows.filter((row, index) => merged.has(index + 1) && filled(row).length === 1)
      : [],
  );
  const notes = [
    !chosen &&
      others.length > 0 &&
      `Only the sheet "${read!.sheet}" was read, and not ${joinList(others, 'or')}.`,
    parts.some((part) => UNSAVED_FORMULA.test(part)) &&
      'Some cells hold a formula with no saved result, and were read as empty. Open the workbook in a spreadsheet program, and save it again.',
  ].filter((note) => typeof note === 'string');
  const sheets = read && [...new Set([read, ...used])].map(({ sheet }) => sheet);
  const whole = tableOf(rows, { notes, sheets }, (row) => row);
  const table = mapRows(whole, (row) => (banners.has(row) ? 'heading' : row));
  return translationsTable(table) ?? table;
}

/** The chosen sheet of an .xlsx file, or else the first that is not hidden, empty, all sentences or a cover. */
export function workbookTable(bytes: Uint8Array, chosen?: string): Promise<Table> {
  return readSheets(bytes, chosen).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'This is a damaged .xlsx workbook, or another kind of zip file. Save it as CSV, plain text or .xlsx.',
    );
  });
}
