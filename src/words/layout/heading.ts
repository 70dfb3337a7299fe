import { range } from '../../collections';
import { wordIn } from '../entry';
import { filled, isNumber, type Table } from '../table';
import { isKnownName, isNamed, nameOf, plainlyNamesMeaning } from './column-names';
import { MAX_COLUMNS } from './columns';

const MAX_ROWS_ABOVE_HEADER = 6;

const SCRIPTS = 'Latin Cyrillic Greek Arabic Hebrew Hangul Thai Devanagari'
  .split(' ')
  .map((script) => new RegExp(`\\p{sc=${script}}`, 'u'));

/** Empty for the scripts of China and Japan, which mix. */
function scriptsIn(cell = ''): string {
  return SCRIPTS.filter((script) => script.test(cell.slice(0, 60))).join();
}

type HeaderSign = (row: string[], below: string[][]) => boolean;

/** Any one of these makes a row of several cells a header. */
const HEADER_SIGNS: Record<string, HeaderSign> = {
  // One known name is not enough: "espalda, back" is an entry.
  twoKnownNames: (row) => row.filter(isKnownName).length > 1,
  // Second of two, it may be a meaning: "das Wort, word".
  onePlainName: (row) =>
    filled(row).some(
      (cell, index, cells) =>
        (isNamed('plainWord', cell) && (index === 0 || cells.length > 2)) ||
        (plainlyNamesMeaning(cell) && !/\w \w/.test(cell)),
    ),
  textOverNumbers: (row, below) =>
    below.length > 0 &&
    row.some(
      (cell, column) =>
        cell.trim() !== '' && below.every((other) => isNumber(other[column]?.trim() ?? '')),
    ),
  // As a header is written in the language of the meanings.
  overAnotherScript: ([first = '', second], below) =>
    below.length > 1 &&
    /\p{L}/u.test(first) &&
    (/^[\w ]+$/.test(first) || scriptsIn(first) === scriptsIn(second)) &&
    below.every(
      ([cell = '']) =>
        /\p{L}/u.test(cell) &&
        !scriptsIn(cell).includes(scriptsIn(first) || '#') &&
        scriptsIn(cell) !== scriptsIn(first),
    ),
};

function isHeader(row: string[], below: string[][], wanted: readonly string[]): boolean {
  const cells = filled(row);
  if (cells.some((cell) => wanted.includes(nameOf(cell)))) return true;
  if (cells.length === 1) return isNamed('plainWord', cells[0]!) && below.length > 0;
  if (cells.length > MAX_COLUMNS || cells.some(isNumber)) return false;
  return Object.values(HEADER_SIGNS).some((shows) => shows(row, below));
}

export interface Heading {
  /** The rows of title and header. */
  headingRows: number;
  header?: string[];
}

/** A lone cell above rows of several. */
function countTitles(rows: string[][]): number {
  const [first, ...rest] = rows.map((row) => filled(row).length);
  return Number(first === 1 && rest.length > 1 && rest.every((width) => width > 1));
}

/** Only a title can stand above a header: a narrower row, or one that holds no word. */
function findHeader(rows: string[][], wanted: readonly string[]): number | undefined {
  const isTitleOf = (header: string[], row: string[]): boolean =>
    filled(row).length < filled(header).length || !wordIn(filled(row)[0]);
  return range(Math.min(rows.length, MAX_ROWS_ABOVE_HEADER)).find(
    (index) =>
      rows.slice(0, index).every((above) => isTitleOf(rows[index]!, above)) &&
      isHeader(rows[index]!, rows.slice(index + 1), wanted),
  );
}

/** `wanted` has the column names that the user asked for, and `chosen` their word on the header. */
export function headingOf(
  table: Table,
  rows: string[][],
  wanted: readonly string[],
  chosen?: boolean,
): Heading {
  if (table.names && (!chosen || table.names.length > 0))
    return { headingRows: 0, header: table.names };
  if (chosen === false) return { headingRows: 0 };
  if (table.flat && !chosen)
    return { headingRows: Number(rows.length > 1 && rows[0]!.at(-1)!.endsWith(':')) };
  const index = findHeader(rows, wanted) ?? (chosen ? countTitles(rows) : undefined);
  return index === undefined
    ? { headingRows: countTitles(rows) }
    : { headingRows: index + 1, header: rows[index] };
}

/** Capitals in the first row alone are a sign, but too weak a one to act on. */
export function mayBeHeader([first = [], ...below]: string[][]): boolean {
  const isCapitalized = (row: string[]): boolean =>
    filled(row).every((cell) => /^\p{Lu}/u.test(cell));
  return (
    filled(first).length > 0 &&
    below.length > 1 &&
    isCapitalized(first) &&
    !below.some(isCapitalized)
  );
}
