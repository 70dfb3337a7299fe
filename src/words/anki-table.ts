import { delimitedTable } from './delimited-table';
import { eachLine } from './table';
import type { Table } from './table';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }),
);
const HEADER = /^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)$/;

function decodeEntity(whole: string, name: string): string {
  const code = name.startsWith('#') ? Number(name.slice(1).replace(/^x/i, '0x')) : NaN;
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? whole);
}

function withoutHtml(cell: string): string {
  return cell
    .replace(/<(br|\/?div|\/?p|\/?li)\b[^<>]*>/gi, ' ')
    .replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, '')
    .replace(/&(#?\w{1,8});/g, decodeEntity);
}

/** Anki's text export, which describes itself in lines such as "#separator:tab". */
export function ankiTable(text: string): Table | undefined {
  const headers = new Map<string, string>();
  eachLine(text, (line) => {
    const [, key, value] = HEADER.exec(line) ?? [];
    if (key) headers.set(key, value!);
    return line.startsWith('#');
  });
  const separator = headers.get('separator');
  if (separator === undefined && !headers.has('html')) return undefined;

  const delimiter =
    SEPARATORS.get(separator?.trim().toLowerCase() ?? 'tab') ?? (separator?.[0] || '\t');
  const table = delimitedTable(text, delimiter);
  const clean = headers.get('html')?.trim().toLowerCase() === 'true' ? withoutHtml : String;
  return {
    notes: table.notes,
    names: headers.get('columns')?.split(delimiter) ?? [],
    ignored: [...headers].flatMap(([key, value]) =>
      key.endsWith(' column') ? parseInt(value) - 1 : [],
    ),
    eachRow: (visit) => table.eachRow((cells) => visit(cells.map((cell) => clean(cell)))),
  };
}
