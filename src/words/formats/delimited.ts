import Papa from 'papaparse';
import { hasContent, type Table } from '../table';

const NO_QUOTES = '\uffff';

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
      const isComment = data[0]!.trimStart().startsWith('//');
      if (errors.length > 0 || (hasContent(data) && !isComment && !visit(data))) parser.abort();
      rowStart = meta.cursor;
    },
  });
  return brokenAt;
}

export function delimitedTable(text: string, delimiter: string): Table {
  const notes: string[] = [];
  const eachRow: Table['eachRow'] = (visit) => {
    const brokenAt = parse(text, delimiter, '"', visit);
    if (brokenAt === undefined) return;
    // One stray quote would swallow every row after it, so from there on quotes are plain text.
    const rest = text.slice(brokenAt);
    const row = rest.slice(0, 30).split('\n')[0]!;
    const note = `A quotation mark has no partner near: ${row}. From there on, quotes were read as text.`;
    if (!notes.includes(note)) notes.unshift(note);
    parse(rest, delimiter, NO_QUOTES, visit);
  };
  return { eachRow, notes };
}
