import { range } from '../../collections';
import { InputError } from '../../errors';
import { filled, firstRows, type Table } from '../table';
import { nameOf } from './column-names';
import {
  chosenColumn,
  factsOf,
  guessMeaningColumn,
  guessWordColumn,
  labelOf,
  MAX_COLUMNS,
  rivalOf,
} from './columns';
import { looksFlat, usualWidth } from './flat';
import { headingOf, mayBeHeader, type Heading } from './heading';

const SAMPLE_ROWS = 200;

/** A column counted from 0, or every cell. */
export type Column = number | 'all';

/** The user's word on each guess. A column is a name, or a number from 1. */
export interface LayoutChoices {
  /** Or "all". */
  column?: string;
  /** Or "none". */
  meaning?: string;
  header?: boolean;
}

export interface Layout extends Heading {
  /** The first rows under the heading. */
  sample: string[][];
  /** A label for each column: its name, or else its first cell. */
  labels: string[];
  column: Column;
  meaning: number | undefined;
  /** The meaning is the last column, so any cells past it are more of it. */
  meaningRunsOn: boolean;
  notes: string[];
}

function noteOnFlat(spaced: boolean): string {
  return spaced
    ? 'Its lines could be phrases or columns, but were read as words with spaces between. If only the first word of each line is meant, choose column 1.'
    : 'Every cell was read as a word. If some are meanings, choose the column of words.';
}

/** Finds the title and header, the column of words, and the column of meanings. */
export function layoutOf(table: Table, choices: LayoutChoices): Layout {
  const first = firstRows(table, SAMPLE_ROWS);
  const wanted = [choices.column, choices.meaning].flatMap((choice = 'all') =>
    /^(\d+|all|none)$/.test(choice) ? [] : nameOf(choice),
  );
  const heading = headingOf(table, first, wanted, choices.header);
  const { header = [] } = heading;
  const sample = first.slice(heading.headingRows);
  const width = Math.min(
    MAX_COLUMNS,
    Math.max(1, header.length, ...sample.map((row) => row.length)),
  );
  const all = range(width).map((index) => factsOf(sample, header, index));
  const columns = all.filter(({ index }) => !table.ignored?.includes(index));
  const found = { ...heading, sample, labels: all.map(labelOf) };
  const choose = (choice: string): number => chosenColumn(choice, header, width);

  const unsteered = choices.column === undefined && choices.meaning === undefined;
  const flat = unsteered && !heading.header && (table.flat || looksFlat(sample));
  if (flat || choices.column === 'all') {
    const notes = flat && sample.length > 1 ? [noteOnFlat(!!table.flat)] : [];
    return { ...found, column: 'all', meaning: undefined, meaningRunsOn: false, notes };
  }

  const chosenMeaning =
    choices.meaning && choices.meaning !== 'none' ? choose(choices.meaning) : undefined;
  const open = columns.filter(({ index }) => index !== chosenMeaning);
  const guessed = choices.column === undefined ? guessWordColumn(open) : undefined;
  const column = choices.column === undefined ? (guessed?.index ?? 0) : choose(choices.column);
  if (column === chosenMeaning)
    throw new InputError(`Column ${column + 1} cannot be both the words and their meanings.`);
  const meaning =
    choices.meaning === undefined ? guessMeaningColumn(columns, column)?.index : chosenMeaning;

  const rival = guessed && rivalOf(open, guessed);
  const doubtsHeader = choices.header === undefined && !heading.header && mayBeHeader(sample);
  const notes = [
    rival &&
      `Column ${column + 1} was used, but column ${rival.index + 1} ("${labelOf(rival)}") could be the words too.`,
    doubtsHeader &&
      `The first row ("${filled(sample[0]!).join(' ').slice(0, 40)}") may be a header, but was read as an entry.`,
  ].filter((note) => typeof note === 'string');
  const meaningRunsOn =
    meaning !== undefined &&
    meaning > column &&
    meaning + 1 >= (header.length || usualWidth(sample)) &&
    !table.names;
  return { ...found, column, meaning, meaningRunsOn, notes };
}
