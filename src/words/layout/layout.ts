import { range } from '../../collections';
import { InputError } from '../../errors';
import { filled, firstRows, type Table } from '../table';
import { nameOf } from './column-names';
import {
  chosenIndex,
  factsOf,
  guessMeaningColumn,
  guessWordColumn,
  innerField,
  labelOf,
  MAX_COLUMNS,
  rivalOf,
  secondPairIn,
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
  keepPhrases?: boolean;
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
  const all = range(width).map((index) =>
    factsOf(sample, header[index], index, choices.keepPhrases),
  );
  const columns = all.filter(({ index }) => !table.ignored?.includes(index));
  const found = { ...heading, sample, labels: all.map(labelOf) };
  const choose = (choice: string): number => chosenIndex(choice, header, 'column', width);

  const unsteered = choices.column === undefined && choices.meaning === undefined;
  const flat =
    unsteered && !heading.header && (table.flat || looksFlat(sample, table.separators?.[0]));
  if (flat || choices.column === 'all') {
    const notes =
      flat && (sample.length > 1 || (!table.flat && width === 2)) ? [noteOnFlat(!!table.flat)] : [];
    return { ...found, column: 'all', meaning: undefined, meaningRunsOn: false, notes };
  }

  const chosenMeaning =
    choices.meaning && choices.meaning !== 'none' ? choose(choices.meaning) : undefined;
  const open = columns.filter(({ index }) => index !== chosenMeaning);
  const guessed = choices.column === undefined ? guessWordColumn(open) : undefined;
  const column =
    choices.column === undefined
      ? innerField(header, guessed?.index ?? 0, 'word')
      : choose(choices.column);
  if (column === chosenMeaning)
    throw new InputError(`Column ${column + 1} cannot be both the words and their meanings.`);
  const outer = choices.meaning === undefined ? guessMeaningColumn(columns, column) : undefined;
  const meaning = outer ? innerField(header, outer.index, 'meaning') : chosenMeaning;
  const passedOver = header.find(
    (name, index) => index !== meaning && name.startsWith(`${outer?.name}.`),
  );

  const rival = guessed && rivalOf(open, guessed, meaning);
  const more = meaning !== undefined && !table.flat && secondPairIn(columns, [column, meaning]);
  const doubtsHeader = choices.header === undefined && !heading.header && mayBeHeader(sample);
  const notes = [
    rival &&
      `Column ${column + 1} was used, but column ${rival.index + 1} ("${labelOf(rival)}") could be the words too.`,
    more &&
      more.index !== rival?.index &&
      `Column ${more.index + 1} ("${labelOf(more)}") may have more words, which were left out.`,
    passedOver &&
      meaning !== outer?.index &&
      `The meanings were taken from the field ${header[meaning!]}, and not from another field or language, such as ${passedOver}.`,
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
