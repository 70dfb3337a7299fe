import { InputError } from '../../errors';
import { mapRows, withSkips, type Table } from '../table';
import { FILE_HEADER } from '../write';
import { ANKI_HEADER, ankiTable } from './anki';
import { markdownTable, translationsTable } from './columned';
import { delimitedTable } from './delimited';
import { delimiterOf, DELIMITERS } from './delimiter';
import { hunspellTable } from './hunspell';
import { dataTable } from './json';
import { parseData } from './json-source';
import { NUMBER_OR_BULLET, sampleOf } from './line-parts';
import { DASH, lineTable, separatorOfLines, separatorsIn } from './lines';
import { outlineTable } from './outline';

export interface TextChoices {
  /** Whether an outline's headings, or JSON's keys, are the words. */
  headings?: boolean;
  /** Between a word and its meaning. Empty for none. */
  separator?: string;
  /** Lines of several words are phrases, and not running text. */
  keepPhrases?: boolean;
}

/** Excel's own hint, as in "sep=;". */
function hintedTable(text: string): Table | undefined {
  const [hint, delimiter] = /^"?sep=([^\n"])"?\n/i.exec(text) ?? [];
  return hint && delimiter ? delimitedTable(text.slice(hint.length), delimiter) : undefined;
}

/** A file that the app wrote. */
function handedOutTable(text: string): Table | undefined {
  if (!text.startsWith(`${FILE_HEADER}\n`)) return undefined;
  return {
    ...lineTable(text.slice(FILE_HEADER.length), [''], DASH),
    names: ['word', 'meaning'],
    writtenByApp: true,
  };
}

function withComments(table: Table, text: string): Table {
  return withSkips(table, (skip) => {
    for (const [line] of text.matchAll(/^[ \t]*(#|\/\/).*/gm))
      if (!ANKI_HEADER.test(line)) skip('comment', line);
  });
}

function columnedTable(text: string, delimiter: string): Table {
  const table = mapRows(delimitedTable(text, delimiter), ([first = '', ...rest]) => [
    first.replace(NUMBER_OR_BULLET, ''),
    ...rest,
  ]);
  return delimiter === '|' ? markdownTable(table) : (translationsTable(table) ?? table);
}

/** Columns if most lines have a delimiter, and otherwise one entry a line. */
function plainTable(text: string, { separator: chosen, keepPhrases }: TextChoices): Table {
  const sample = sampleOf(text);
  const separator = chosen ?? delimiterOf(sample) ?? separatorOfLines(sample, keepPhrases);
  const table = DELIMITERS.includes(separator)
    ? columnedTable(text, separator)
    : lineTable(text, sample, separator);
  return {
    ...withComments(table, text),
    separators: [...new Set([separator, ...separatorsIn(sample)])],
  };
}

export function textTable(text: string, choices: TextChoices = {}): Table {
  const { headings, separator } = choices;
  if (separator !== undefined && !headings) return plainTable(text, choices);
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new InputError(
      'This is a web page or XML, not a word list. Save it as CSV or plain text.',
    );
  }
  const data = parseData(text);
  if (data !== undefined) return dataTable(data, headings);
  // Each format says whether the text is its own.
  const table = handedOutTable(text) ?? ankiTable(text) ?? hintedTable(text) ?? hunspellTable(text);
  if (table) return withComments(table, text);
  return outlineTable(text, headings, () => plainTable(text, choices)) ?? plainTable(text, choices);
}
