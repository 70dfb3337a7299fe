import { InputError } from '../../errors';
import { joinList } from '../../text';
import { isArticle } from '../spelling/articles';
import { wordIn } from '../entry';
import { SOUND } from '../markup';
import { filled, isNumber } from '../table';
import { isKnownName, isNamed, nameOf } from './column-names';

export const MAX_COLUMNS = 50;

/** The abbreviations of gender and part of speech. */
const GRAMMAR_LABEL = /^\(?([mfnv]|nm|nf|pl|adj|adv|noun|verb|adjective|adverb|masc|fem)\.?\)?$/i;
const MEDIA = /^https?:.*|^\S+\.(mp3|ogg|wav|m4a|png|jpe?g)$/i;

const PRONUNCIATION = /^(\/.*\/|\[.*\])$/;
/** A longer one, or one that begins as English definitions do, is more likely a meaning. */
const SHORT_PHRASE = /^(?!(an?|the|to) )\S+( \S+){0,2}$/i;
/** As in "go, went, gone". */
const FORMS = /^(\p{L}+, ){2}\p{L}+$/u;

/** What the sampled rows show of one column. */
export interface ColumnFacts {
  index: number;
  name: string;
  /** Its filled cells. */
  cells: string[];
  /** How many different words it holds. */
  variety: number;
}

export function factsOf(
  rows: string[][],
  name = '',
  index: number,
  phrases?: boolean,
): ColumnFacts {
  const cells = filled(rows.map((row) => row[index] ?? ''));
  const words = cells.map(
    (cell) =>
      wordIn(cell) ??
      (phrases && SHORT_PHRASE.test(cell)
        ? wordIn(cell.replace(/[ '’-]/g, ''))
        : FORMS.test(cell) && wordIn(cell.split(',')[0])),
  );
  return { index, name: name.trim(), cells, variety: new Set(words.filter(Boolean)).size };
}

export function labelOf({ name, cells }: ColumnFacts): string {
  return (name || (cells[0] ?? '')).slice(0, 30);
}

function holdsText({ name, cells }: ColumnFacts): boolean {
  const isText = (cell: string): boolean =>
    !isNumber(cell) &&
    /\p{L}/u.test(
      cell
        .replace(/<[^<>]*>/g, '')
        .replace(SOUND, '')
        .replace(MEDIA, '')
        .replace(PRONUNCIATION, ''),
    );
  return !isNamed('other', name) && cells.some(isText);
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
  const varied = open.filter(({ variety }) => 2 * variety >= most);
  // Beside words and their meanings, a column with gaps holds topics.
  const full = varied.filter(({ cells }) => cells.length >= most);
  const likely = full.length > 1 ? full : varied;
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

/** Another column that could be the words: an earlier one of text or, with no header to go by, one that went unused. */
export function rivalOf(
  columns: readonly ColumnFacts[],
  words: ColumnFacts,
  meaning: number | undefined,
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
    (named
      ? undefined
      : likelyWordColumns(columns).find((column) => column !== words && column.index !== meaning))
  );
}

/** The first of two more columns of words and their meanings, further right. */
export function secondPairIn(columns: ColumnFacts[], used: number[]): ColumnFacts | undefined {
  const names = columns.flatMap(({ index, name }) => (used.includes(index) ? name : []));
  const further = columns.filter(
    ({ index, name }) => index > Math.max(...used) && names.includes(name),
  );
  const texts = further.filter((column) => holdsText(column) && !repeatsItself(column));
  const first = likelyWordColumns(texts)[0];
  const beside = texts.find(({ index }) => first && Math.abs(index - first.index) === 1);
  return beside && 2 * beside.cells.length > first!.cells.length ? first : undefined;
}

/** Of a JSON field with fields of its own: the one that has the text, or the first language. */
export function innerField(
  names: readonly string[],
  outer: number,
  kind: 'word' | 'meaning',
): number {
  const keys = names.map((name) =>
    name.startsWith(`${names[outer]}.`) ? name.split('.').at(-1)! : '',
  );
  const tests = [
    (key: string) => isNamed(kind, key) || /^(text|value)$/.test(key),
    (key: string) =>
      isNamed('language', key) ||
      /^(?!id)[a-z]{2}([-_]\w+)?$/.test(key) ||
      (key && kind === 'word'),
  ];
  return tests.map((test) => keys.findIndex(test)).find((index) => index >= 0) ?? outer;
}

/** A name, or a number from 1. */
export function chosenIndex(
  choice: string,
  names: readonly string[],
  noun: 'column' | 'sheet',
  count = names.length,
): number {
  const named = names.findIndex((name) => nameOf(name) === nameOf(choice));
  const numbered = /^\d+$/.test(choice) && Number(choice) <= count ? Number(choice) - 1 : -1;
  const meant = choice === 'meaning' ? names.findIndex((name) => isNamed('meaning', name)) : -1;
  const index = (noun === 'sheet' ? [named, numbered] : [numbered, named, meant]).find(
    (at) => at >= 0,
  );
  if (index !== undefined) return index;
  const known = filled(names).length > 0 ? `: ${joinList(filled(names))}` : ', with no names';
  throw new InputError(`There is no ${noun} "${choice}". The list has ${count}${known}.`);
}
