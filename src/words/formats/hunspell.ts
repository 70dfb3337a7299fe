import { eachLine, type Table } from '../table';
import { COMMENT, sampleOf } from './line-parts';

const COUNT_LINE = /^\s*\d+\s*(#.*)?$/;
const FLAGGED_WORD = /^[^\s/]+(\/\S|\s+\w\w:)/;

/** A count line, and then words with their flags and fields. */
export function hunspellTable(text: string): Table | undefined {
  const [count = '', ...rest] = sampleOf(text);
  if (!COUNT_LINE.test(count) || !rest.some((line) => FLAGGED_WORD.test(line))) return undefined;
  return {
    names: [],
    eachRow(visit, skip) {
      let counted = false;
      eachLine(text, (line) => {
        if (COMMENT.test(line)) return true;
        if (!counted) return (counted = true);
        if (/^\s+\S/.test(line)) skip?.('outside', line);
        return /^\s/.test(line) || visit(line.split(/\/|\t| \w\w:/, 1));
      });
    },
  };
}
