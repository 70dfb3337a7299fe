import { InputError } from '../../errors';
import { joinList } from '../../text';
import { isArticle } from '../articles';
import { wordIn } from '../entry';
import { filled } from '../table';
import { isKnownName, isNamed, nameOf } from './column-names';

export const MAX_COLUMNS = 50;

/** The abbreviations of gender and part of speech. */
const GRAMMAR_LABEL = /^\(?([mfnv]|nm|nf|pl|adj|adv|noun|verb|masc|fem)\.?\)?$/i;

/** What the sampled rows show of one column. */
export interface ColumnFacts {
  index: number;
  name: string;
  /** Its filled cells. */
  cells: string[];
  /** How many different words it holds. */
  variety: number;
}

export function factsOf(rows: string[][], header: readonly string[], index: number): ColumnFacts {
  const cells = filled(rows.map((row) => row[index] ?? ''));
  return {
    index,
    name: header[index]?.trim() ?? '',
    cells,
    variety: new Set(cells.map(wordIn).filter(Boolean)).size,
  };
}

export function labelOf({ name, cells }: ColumnFacts): string {
  return (name || (cells[0] ?? '')).slice(0, 30);
}

function holdsText({ name, cells }: ColumnFacts): boolean {
  return !isNamed('other', name) && cells.some((cell) => /\p{L}/u.test(cell));
}

/** Genders, articles or parts of speech. */
function holdsGrammar({ cells }: ColumnFacts): boolean {
  return cells.length > 1 && cells.every((cell) => GRAMMAR_LABEL.test(cell) || isArticle(cell));
}

function repeatsItself({ cells }: ColumnFacts): boolean {
  return 2 * new Set(cells).size <= cells.length;
}

/** The columns that are mostly different words. One of labels, such as "noun", repeats itself. */
export function likelyWordColumns(columns: readonly ColumnFacts[]): ColumnFacts[] {
  const open = columns.filter(
    (column) => column.variety > 0 && holdsText(column) && !isNamed('meaning', column.name),
  );
  const most = Math.max(...open.map(({ variety }) => variety));
  const likely = open.filter(({ variety }) => 2 * variety >= most);
  return likely.every(holdsGrammar) ? likely : likely.filter((column) => !holdsGrammar(column));
}

export function guessWordColumn(columns: readonly ColumnFacts[]): ColumnFacts | undefined {
  return (
    columns.find(({ name }) => isNamed('word', name)) ?? likelyWordColumns(columns)[0] ?? columns[0]
  );
}

/** By its name if it has one, and otherwise the next column of text that is not a label. */
export function guessMeaningColumn(
  columns: readonly ColumnFacts[],
  words: number,
): ColumnFacts | undefined {
  const others = columns.filter(({ index }) => index !== words);
  const texts = [
    ...others.filter(({ index }) => index > words),
    ...likelyWordColumns(others),
  ].filter((column) => holdsText(column) && !holdsGrammar(column));
  return (
    others.find(({ name }) => isNamed('meaning', name)) ??
    texts.find(({ name }) => isNamed('language', name)) ??
    texts.find((column) => !repeatsItself(column)) ??
    texts[0]
  );
}

/** Another column that could be the words: an earlier one of text or, with no header to go by, a later one. */
export function rivalOf(
  columns: readonly ColumnFacts[],
  words: ColumnFacts,
): ColumnFacts | undefined {
  const named = isNamed('word', words.name);
  const unknown = named ? columns.filter(({ name }) => !isKnownName(name)) : columns;
  const passedOver = unknown.find(
    (column) =>
      column.index < words.index &&
      (isNamed('language', column.name) ||
        (holdsText(column) && !holdsGrammar(column) && !repeatsItself(column))),
  );
  return (
    passedOver ??
    (named ? undefined : likelyWordColumns(columns).find((column) => column !== words))
  );
}

/** A number from 1, or a name in the header. */
export function chosenColumn(choice: string, header: readonly string[], width: number): number {
  if (/^\d+$/.test(choice) && Number(choice) >= 1 && Number(choice) <= width)
    return Number(choice) - 1;
  const named = header.findIndex((cell) => nameOf(cell) === nameOf(choice));
  if (named >= 0) return named;
  const known = filled(header).length > 0 ? `: ${joinList(filled(header))}` : ', with no names';
  throw new InputError(`There is no column "${choice}". The list has ${width}${known}.`);
}
