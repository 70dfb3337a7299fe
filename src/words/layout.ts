import { range } from '../collections';
import { InputError } from '../errors';
import { joinList } from '../text';
import { readEntry } from './entry';
import { normalizeWord } from './letters';
import { firstRows, isNumber } from './table';
import type { Table } from './table';

const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 50;
const MAX_ROWS_ABOVE_HEADER = 6;

const names = (list: string): Set<string> => new Set(list.split(/\s*,\s*/));

/** Safe to take for a header even above a single column. */
const PLAIN_WORD_NAMES = names(
  'word, words, wordlist, word list, headword, lemma, term, terms, vocabulary, vocab, palabra, palabras, mots, wort, wörter, parola, palavra, woord',
);
const WORD_NAMES = new Set([
  ...PLAIN_WORD_NAMES,
  ...names('front, entry, expression, spelling, token, mot, nimi, toki pona'),
]);
const MEANING_NAMES = names(
  'meaning, meanings, definition, definitions, def, gloss, translation, translations, back, description, significado, traducción, definición, traduction, définition, bedeutung, übersetzung',
);
const LANGUAGE_NAMES = names(
  'english, spanish, french, german, italian, portuguese, dutch, russian, latin, inglés, español, anglais, français, englisch, deutsch',
);
const OTHER_NAMES = names(
  'id, guid, rank, count, frequency, freq, pos, part of speech, tags, category, level, lesson, notes',
);

/** A column counted from 0, or every cell. */
export type Column = number | 'all';

export interface Layout {
  /** Rows of title and header. */
  headingRows: number;
  /** A label for each column: its name, or else its first cell. */
  labels: string[];
  column: Column;
  meaning: number | undefined;
  notes: string[];
}

const nameOf = (cell: string): string =>
  normalizeWord(cell.slice(0, 60).replace(/["*]/g, '').trim());
const filled = (row: readonly string[]): string[] => row.map((cell) => cell.trim()).filter(Boolean);

function isHeader(row: string[], below: string[][], wanted: string | undefined): boolean {
  const cells = filled(row).map(nameOf);
  if (wanted !== undefined && cells.includes(wanted)) return true;
  if (cells.length === 1) return PLAIN_WORD_NAMES.has(cells[0]!) && below.length > 0;
  if (cells.length > MAX_COLUMNS || cells.some(isNumber)) return false;
  const known = cells.filter((cell) =>
    [WORD_NAMES, MEANING_NAMES, LANGUAGE_NAMES, OTHER_NAMES].some((set) => set.has(cell)),
  );
  // One known name is not enough: "espalda, back" is an entry.
  if (
    known.length > 1 ||
    (known.length === 1 &&
      cells.some(
        (cell) => PLAIN_WORD_NAMES.has(cell) || /^(meaning|definition|translation)/.test(cell),
      ))
  )
    return true;
  return (
    below.length > 0 &&
    row.some(
      (cell, index) =>
        cell.trim() !== '' && below.every((row) => isNumber(row[index]?.trim() ?? '')),
    )
  );
}

function findHeading(
  rows: string[][],
  flat: boolean,
  wanted: string | undefined,
): { headingRows: number; header?: string[] } {
  const widths = rows.map((row) => filled(row).length);
  if (flat) return { headingRows: rows.length > 1 && rows[0]!.at(-1)!.endsWith(':') ? 1 : 0 };
  // Only a title can stand above a header: a narrower row, or one that holds no word.
  const isTitle = (index: number, width: number): boolean =>
    widths[index]! < width || !wordIn(filled(rows[index]!)[0]);
  for (const index of range(Math.min(rows.length, MAX_ROWS_ABOVE_HEADER))) {
    const titled = range(index).every((above) => isTitle(above, widths[index]!));
    if (titled && isHeader(rows[index]!, rows.slice(index + 1), wanted))
      return { headingRows: index + 1, header: rows[index] };
  }
  const lone = widths[0] === 1 && rows.length > 2 && widths.slice(1).every((width) => width > 1);
  return { headingRows: lone ? 1 : 0 };
}

function wordIn(cell: string | undefined): string | undefined {
  const entry = readEntry(cell ?? '');
  return entry && 'word' in entry ? entry.word : undefined;
}

/** Words with commas between, wrapped over lines, are nearly all different words. A table is not. */
function looksFlat(rows: string[][]): boolean {
  const cells = rows.flatMap((row) => filled(row.slice(0, MAX_COLUMNS)));
  const widest = Math.max(...rows.map((row) => filled(row).length));
  if (rows.length === 1)
    return widest > 1 && !cells.some(isNumber) && (widest > 2 || cells.every(wordIn));
  const words = cells.map(wordIn).filter(Boolean);
  const even = rows.every((row) => filled(row).length === widest);
  const spaced = rows.every((row) =>
    row.slice(1).every((cell) => cell === '' || cell.startsWith(' ')),
  );
  const wide = widest > 3 || (widest === 3 && (!even || spaced));
  return wide && words.length >= 0.8 * cells.length && new Set(words).size >= 0.9 * words.length;
}

function chosenColumn(choice: string, header: readonly string[], width: number): Column {
  const named = header.findIndex((cell) => nameOf(cell) === nameOf(choice));
  if (/^\d+$/.test(choice) && Number(choice) >= 1 && Number(choice) <= width)
    return Number(choice) - 1;
  if (named >= 0) return named;
  if (choice === 'all') return 'all';
  const known = filled(header).length > 0 ? `: ${joinList(filled(header))}` : ', with no names';
  throw new InputError(`There is no column "${choice}". The list has ${width}${known}.`);
}

/** Finds the title and header, the column of words, and the column of meanings. */
export function layoutOf(table: Table, choice: string | undefined): Layout {
  const sample = firstRows(table, SAMPLE_ROWS);
  const wanted = choice === undefined || /^(\d+|all)$/.test(choice) ? undefined : nameOf(choice);
  const { headingRows, header = [] } = table.names
    ? { headingRows: 0, header: table.names }
    : findHeading(sample, table.flat === true, wanted);
  const rows = sample.slice(headingRows);
  const width = Math.min(MAX_COLUMNS, Math.max(1, header.length, ...rows.map((row) => row.length)));
  const columns = range(width).filter((index) => !table.ignored?.includes(index));
  const cellsIn = (index: number): string[] => filled(rows.map((row) => row[index] ?? ''));
  const namedIn = (set: Set<string>): number[] =>
    columns.filter((index) => set.has(nameOf(header[index] ?? '')));
  const labels = range(width).map((index) =>
    (header[index]?.trim() || (cellsIn(index)[0] ?? '')).slice(0, 30),
  );

  const variety = new Map(
    columns.map((index) => [index, new Set(cellsIn(index).map(wordIn).filter(Boolean)).size]),
  );
  const unwanted = [...namedIn(MEANING_NAMES), ...namedIn(OTHER_NAMES)];
  const open = columns.filter((index) => !unwanted.includes(index) && variety.get(index)! > 0);
  // The first column that is mostly different words. One of labels, such as "noun", repeats itself.
  const likely = open.filter(
    (index) => 2 * variety.get(index)! >= Math.max(...open.map((other) => variety.get(other)!)),
  );
  const named = namedIn(WORD_NAMES)[0];
  const flat =
    table.flat || (!table.names && header.length === 0 && rows.length > 0 && looksFlat(rows));
  const column =
    choice === undefined
      ? flat
        ? 'all'
        : (named ?? likely[0] ?? columns[0] ?? 0)
      : chosenColumn(choice, header, width);
  if (column === 'all') return { headingRows, labels, column, meaning: undefined, notes: [] };

  const isText = (index: number): boolean =>
    index !== column &&
    !namedIn(OTHER_NAMES).includes(index) &&
    cellsIn(index).some((cell) => /\p{L}/u.test(cell));
  const meaning =
    namedIn(MEANING_NAMES).find((index) => index !== column) ??
    [...columns.filter((index) => index > column), ...likely].find(isText);
  const rivals =
    choice === undefined && named === undefined ? likely.filter((index) => index !== column) : [];
  const notes = rivals
    .slice(0, 1)
    .map(
      (index) =>
        `Column ${column + 1} was used, but column ${index + 1} ("${labels[index]}") could be the words too.`,
    );
  return { headingRows, labels, column, meaning, notes };
}
