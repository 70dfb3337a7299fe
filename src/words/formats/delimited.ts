import Papa from 'papaparse';
import { hasContent, type Table } from '../table';

const NO_QUOTES = '\uffff';
/** Each may have the library search the rest of the file for its partner. */
const MAX_STRAY_QUOTES = 20;

/** Reads rows until `visit` says to stop. If the quotes break first, returns where that row begins. */
function parse(
  text: string,
  delimiter: string,
  quoteChar: string,
  visit: (cells: string[]) => boolean,
): number | undefined {
  let rowStart = 0;
  let brokenAt: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    comments: delimiter !== '#' && '#',
    // Fast mode splits the whole text first, even to read a few rows.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      if (errors.length > 0) brokenAt = rowStart;
      const isComment = /^\s*\/\/|^\s+#/.test(data[0]!);
      if (errors.length > 0 || (hasContent(data) && !isComment && !visit(data))) parser.abort();
      rowStart = meta.cursor;
    },
  });
  return brokenAt;
}

export function delimitedTable(text: string, delimiter: string): Table {
  const notes: string[] = [];
  const eachRow: Table['eachRow'] = (visit) => {
    let going = true;
    const onRow = (cells: string[]): boolean => (going = visit(cells));
    for (let rest = text, breaks = 1; going; breaks++) {
      const brokenAt = parse(rest, delimiter, '"', onRow);
      if (brokenAt === undefined) return;
      // A stray quote would swallow every row after it, so in its own row quotes are plain text.
      const isLast = breaks === MAX_STRAY_QUOTES;
      const end = (isLast ? 0 : rest.indexOf('\n', brokenAt) + 1) || rest.length;
      const plain = rest.slice(brokenAt, end);
      if (notes.length === 0 && (isLast || plain.split('"').length % 2 === 0))
        notes.push(
          `A quotation mark has no partner near: ${plain.slice(0, 30).split('\n')[0]}. ${isLast ? 'From there on, quotes were' : 'It was'} read as text.`,
        );
      parse(plain, delimiter, NO_QUOTES, onRow);
      rest = rest.slice(end);
    }
  };
  return { eachRow, notes };
}
