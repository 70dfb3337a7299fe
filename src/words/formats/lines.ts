import { wordIn } from '../entry';
import { eachLine, isMost, isNumber, type Table } from '../table';
import { COMMENT, explainedParts, NUMBER_OR_BULLET } from './line-parts';

function withoutCounts(line: string): string {
  const tokens = line.trim().split(/\s+/);
  while (tokens.length > 1 && isNumber(tokens.at(-1)!)) tokens.pop();
  return tokens.join(' ');
}

/** In a list with no other counts, "catch 22" is a phrase. */
function hasCounts(sample: readonly string[]): boolean {
  return isMost(sample, (line) => isNumber(line.trim().split(/\s/).at(-1)!));
}

function lineSplitter(sample: readonly string[]): (line: string) => string[] {
  const counted = hasCounts(sample);
  return (line) => {
    if (!/\P{L}/u.test(line)) return [line];
    const parts = explainedParts(line.replace(NUMBER_OR_BULLET, '').trim());
    if (parts.length > 1) return parts;
    const entry = parts[0]!.split(/\s(?:#|\/\/)/, 1)[0]!;
    if (!counted) return [entry];
    // "word count" above "the 1234" is a header, and needs cells to be seen as one.
    const word = withoutCounts(entry);
    return word === entry && line === sample[0]
      ? entry.split(/\s+/).slice(-2)
      : [word, entry.slice(word.length)];
  };
}

/** Most lines have several words and nothing else; or there is one such line, under a title. */
function isRunningText(sample: readonly string[], cellsOf: (line: string) => string[]): boolean {
  const spaced = sample.filter((line) => {
    const [entry = '', ...rest] = cellsOf(line);
    return rest.length === 0 && /\S\s+[^\s(]/.test(entry) && wordIn(entry) === undefined;
  });
  const underTitle =
    sample.length === 2 && spaced.includes(sample[1]!) && sample[1]!.split(/\s+/).length > 2;
  return 2 * spaced.length > sample.length || underTitle;
}

/** One entry a line, perhaps numbered, counted or explained; or words with spaces between. */
export function lineTable(text: string, sample: readonly string[]): Table {
  const entryCells = lineSplitter(sample);
  const flat = isRunningText(sample, entryCells);
  const cellsOf = flat
    ? (line: string) => line.replace(NUMBER_OR_BULLET, '').trim().split(/\s+/)
    : entryCells;
  return {
    flat,
    eachRow: (visit) => eachLine(text, (line) => COMMENT.test(line) || visit(cellsOf(line))),
  };
}
