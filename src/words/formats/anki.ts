import { SOUND } from '../markup';
import { eachLine, filled, mapRows, type Table } from '../table';
import { delimitedTable } from './delimited';
import { delimiterOf } from './delimiter';
import { sampleOf } from './line-parts';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
export const ANKI_HEADER = /^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)$/i;

/** A sentence with a gap is there for the word in its gap. */
const CLOZE = /\{\{c\d+::([^:{}]*)(?:::([^{}]*))?/;

/** A gap's hint leads the next field, unless that is a sentence with the word in it. */
function withoutGaps(cells: string[]): string[] {
  const fields = cells.map((cell) => CLOZE.exec(cell)?.[1] ?? cell.replace(SOUND, ''));
  const at = cells.findIndex((cell) => CLOZE.test(cell));
  const [hint, next = ''] = [CLOZE.exec(cells[at] ?? '')?.[2], fields[at + 1]];
  if (hint) fields[at + 1] = filled([hint, next.includes(fields[at]!) ? '' : next]).join('; ');
  return fields;
}

/** Anki's text export describes itself in lines such as "#separator:tab". Any may be absent. */
export function ankiTable(text: string): Table | undefined {
  const headers = new Map<string, string>();
  eachLine(text, (line) => {
    const [, key, value] = ANKI_HEADER.exec(line) ?? [];
    if (key) headers.set(key.toLowerCase(), value!);
    return line.startsWith('#');
  });
  if (headers.size === 0) return undefined;

  const separator = headers.get('separator');
  const delimiter =
    separator === undefined
      ? (delimiterOf(sampleOf(text)) ?? '\t')
      : (SEPARATORS.get(separator.trim().toLowerCase()) ?? (separator[0] || '\t'));

  return {
    ...mapRows(delimitedTable(text, delimiter), withoutGaps),
    html: headers.get('html')?.trim().toLowerCase() !== 'false',
    names: headers.get('columns')?.split(delimiter) ?? [],
    ignored: [...headers].flatMap(([key, value]) =>
      key.endsWith(' column') ? parseInt(value) - 1 : [],
    ),
  };
}
