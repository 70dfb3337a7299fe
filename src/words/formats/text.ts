import { InputError } from '../../errors';
import { withoutMarkdown } from '../markup';
import { mapRows, type Table } from '../table';
import { FILE_HEADER } from '../write';
import { ankiTable } from './anki';
import { delimitedTable } from './delimited';
import { delimiterOf, DELIMITERS } from './delimiter';
import { hunspellTable } from './hunspell';
import { dataTable } from './json';
import { parseData } from './json-source';
import { NUMBER_OR_BULLET, sampleOf } from './line-parts';
import { DASH, lineTable, separatorOfLines, separatorsIn } from './lines';
import { outlineTable } from './outline';

/** The row of dashes under a Markdown table's header. */
const RULED = /^(:?-+:?)?$/;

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
    edited: true,
  };
}

/** Columns if most lines have a delimiter, and otherwise one entry a line. */
function plainTable(text: string, { separator: chosen, keepPhrases }: TextChoices): Table {
  const sample = sampleOf(text);
  const separator = chosen ?? delimiterOf(sample) ?? separatorOfLines(sample, keepPhrases);
  const table = DELIMITERS.includes(separator)
    ? mapRows(delimitedTable(text, separator), (cells) => {
        cells[0] = cells[0]!.replace(NUMBER_OR_BULLET, '');
        if (separator !== '|') return cells;
        return cells.every((cell) => RULED.test(cell.trim())) ? [] : cells.map(withoutMarkdown);
      })
    : lineTable(text, sample, separator);
  return { ...table, separators: [...new Set([separator, ...separatorsIn(sample)])] };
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
  return (
    handedOutTable(text) ??
    ankiTable(text) ??
    hintedTable(text) ??
    hunspellTable(text) ??
    outlineTable(text, headings, () => plainTable(text, choices)) ??
    plainTable(text, choices)
  );
}
