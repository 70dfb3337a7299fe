import { compareScores } from '../collections';
import { InputError } from '../errors';
import { decodeText } from './decode';
import { tableByExample } from './example/in-data';
import { FIT, type Example } from './example/match';
import { separatorAround, steerTable, type Steered } from './example/steer';
import { dataTable } from './formats/json';
import { sampleOf } from './formats/line-parts';
import { separatorsIn } from './formats/lines';
import { parseStructured } from './formats/structured';
import { textTable, type TextChoices } from './formats/text';
import { checkSize } from './limits';
import { HTML } from './markup';
import { mapRows, type Table } from './table';

export interface SourceChoices extends TextChoices {
  /** Any name that TextDecoder knows. */
  encoding?: string;
  /** Of a workbook: a name, or a number from 1. */
  sheet?: string;
  /** Its ending tells YAML and TOML. */
  fileName?: string;
  example?: Example;
}

/** A list as rows, before any word is taken from it, with the choices that an example has made. */
export type Source = Table & { steered?: Steered['choices'] };

export function textIn(
  saved: Uint8Array | string,
  choices: SourceChoices,
): { text: string; encoding?: string } {
  checkSize(saved.length);
  if (choices.sheet) throw new InputError('This is not an .xlsx workbook, so it has no sheets.');
  const decoded = typeof saved === 'string' ? { text: saved } : decodeText(saved, choices.encoding);
  return {
    ...decoded,
    text: decoded.text.replace(/^\ufeff+/, '').replace(/\r\n?|[\u2028\u2029\f\v]/g, '\n'),
  };
}

/** A cell that is nothing but tags stays as it was typed, unless its format says that it is HTML. */
export function withoutHtml(table: Table, toText: (html: string) => string): Table {
  if (table.html === false || table.writtenByApp) return table;
  return mapRows(table, (cells) =>
    cells.map((cell) => (HTML.test(cell) ? toText(cell).trim() || (table.html ? '' : cell) : cell)),
  );
}

/** The likeliest reading first, and then, for an example to choose among, the others. */
async function* textTables(
  saved: Uint8Array | string,
  choices: SourceChoices,
): AsyncGenerator<Table> {
  const { text, encoding } = textIn(saved, choices);
  const { example, fileName, headings } = choices;
  const toText = HTML.test(text) && (await import('./formats/html')).htmlToText;
  const finished = (table: Table): Table => ({
    ...(toText ? withoutHtml(table, toText) : table),
    encoding,
  });
  const data = await parseStructured(text, fileName);
  const likeliest = data ? dataTable(data, headings) : textTable(text, choices);
  const byPaths = example && likeliest.data ? tableByExample(likeliest.data, example) : undefined;
  if (byPaths) yield finished(byPaths);
  yield finished(likeliest);
  if (!example || likeliest.data) return;
  yield finished(textTable(text, { headings: !likeliest.headings }));
  for (const separator of [...separatorsIn(sampleOf(text)), separatorAround(text, example) ?? ''])
    if (separator) yield finished(textTable(text, { separator }));
}

async function* sheetTables(bytes: Uint8Array, { sheet }: SourceChoices): AsyncGenerator<Table> {
  checkSize(bytes.length);
  const { workbookTable } = await import('./formats/workbook');
  const likeliest = await workbookTable(bytes, sheet);
  yield likeliest;
  for (const other of likeliest.sheets?.slice(1) ?? []) yield workbookTable(bytes, other);
}

/** Each format's library is loaded only for a file that needs it. */
export async function openSource(
  saved: Uint8Array | string,
  choices: SourceChoices,
): Promise<Source> {
  const isZip =
    typeof saved !== 'string' && String.fromCharCode(...saved.subarray(0, 4)) === 'PK\x03\x04';
  const { example } = choices;
  let best: Steered | undefined;
  for await (const table of isZip ? sheetTables(saved, choices) : textTables(saved, choices)) {
    if (!example) return table;
    const steered = steerTable(table, example);
    if (steered && (!best || compareScores(steered.rank, best.rank) > 0)) best = steered;
    if (best && !table.fields && (best.fit === FIT.whole || table.headings)) break;
  }
  if (!best)
    throw new InputError(
      `No entry of the list has both "${example![0]}" and "${example![1]}". Type them as the list does.`,
    );
  return { ...best.table, steered: best.choices };
}
