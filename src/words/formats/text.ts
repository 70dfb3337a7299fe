import { InputError } from '../../errors';
import { withoutMarkdown } from '../markup';
import { mapRows, type Table } from '../table';
import { ankiTable } from './anki';
import { delimitedTable } from './delimited';
import { delimiterOf } from './delimiter';
import { hunspellTable } from './hunspell';
import { jsonTable } from './json';
import { NUMBER_OR_BULLET, sampleOf } from './line-parts';
import { lineTable } from './lines';
import { outlineTable } from './outline';

/** The row of dashes under a Markdown table's header. */
const RULED = /^(:?-+:?)?$/;

/** Excel's own hint, as in "sep=;". */
function hintedTable(text: string): Table | undefined {
  const [hint, delimiter] = /^"?sep=([^\n"])"?\n/i.exec(text) ?? [];
  return hint && delimiter ? delimitedTable(text.slice(hint.length), delimiter) : undefined;
}

/** Columns if most lines have a delimiter, and otherwise one entry a line. */
function plainTable(text: string): Table {
  const sample = sampleOf(text);
  const delimiter = delimiterOf(sample);
  return delimiter === undefined
    ? lineTable(text, sample)
    : mapRows(delimitedTable(text, delimiter), (cells) => {
        cells[0] = cells[0]!.replace(NUMBER_OR_BULLET, '');
        if (delimiter !== '|') return cells;
        return cells.every((cell) => RULED.test(cell.trim())) ? [] : cells.map(withoutMarkdown);
      });
}

export function textTable(saved: string, headings?: boolean): Table {
  const text = saved.replace(/^\ufeff+/, '').replace(/\r\n?|[\u2028\u2029\f\v]/g, '\n');
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new InputError(
      'This is a web page or XML, not a word list. Save it as CSV or plain text.',
    );
  }
  // Each format says whether the text is its own.
  return (
    jsonTable(text, headings) ??
    ankiTable(text) ??
    hintedTable(text) ??
    hunspellTable(text) ??
    outlineTable(text, headings, () => plainTable(text)) ??
    plainTable(text)
  );
}
