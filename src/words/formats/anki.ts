import { SOUND } from '../markup';
import { eachLine, mapRows, type Table } from '../table';
import { delimitedTable } from './delimited';
import { delimiterOf } from './delimiter';
import { sampleOf } from './line-parts';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
const HEADER = /^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)$/i;

/** A sentence with a gap is there for the word in its gap. */
const CLOZE = /\{\{c\d+::([^:{}]*)/;

/** Anki's text export describes itself in lines such as "#separator:tab". Any may be absent. */
export function ankiTable(text: string): Table | undefined {
  const headers = new Map<string, string>();
  eachLine(text, (line) => {
    const [, key, value] = HEADER.exec(line) ?? [];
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
    ...mapRows(delimitedTable(text, delimiter), (cells) =>
      cells.map((cell) => CLOZE.exec(cell)?.[1] ?? cell.replace(SOUND, '')),
    ),
    html: headers.get('html')?.trim().toLowerCase() !== 'false',
    names: headers.get('columns')?.split(delimiter) ?? [],
    ignored: [...headers].flatMap(([key, value]) =>
      key.endsWith(' column') ? parseInt(value) - 1 : [],
    ),
  };
}
