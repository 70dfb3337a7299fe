import { groupBy, maxBy } from '../collections';
import { delimitedTable } from './delimited-table';
import { eachLine, isNumber } from './table';
import type { Table } from './table';

const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 2000;

const COMMENT = /^\s*(#|\/\/|$)/;
const NUMBER_OR_BULLET = /^\s*(\(?\d+[.):]\s*|\d+\s+([-–—]\s+)?|[-*•–]\s+)(?=\D)/;
/** Between a word and its meaning. A hyphen needs spaces, or it is part of the word. */
const DASH = /\s[-=]\s|[–—→=\t]|:\s/;

function sampleOf(text: string): string[] {
  const lines: string[] = [];
  eachLine(
    text,
    (line) => COMMENT.test(line) || lines.push(line.slice(0, SAMPLE_WIDTH)) < SAMPLE_LINES,
  );
  return lines;
}

function isMost(lines: readonly string[], test: (line: string) => boolean): boolean {
  return 2 * lines.filter(test).length >= lines.length;
}

/** Whichever comes first on most lines, since a meaning may hold any of the others. */
function delimiterOf(lines: readonly string[]): string | undefined {
  if (isMost(lines, (line) => line.includes('\t'))) return '\t';
  const firstOn = (line: string): string => {
    const bare = line.replace(NUMBER_OR_BULLET, '').replace(/"[^"]*"|\([^()]*\)|\s#.*/g, '');
    const head = bare.split(DASH, 1)[0]!;
    // The comma of "word 1,234" parts no columns.
    return /[,;|]/.exec(head.replace(/ \d[\d,.]*$/, ''))?.[0] ?? '';
  };
  const groups = [...groupBy(lines, firstOn)].filter(([delimiter]) => delimiter !== '');
  const [delimiter, delimited = []] = maxBy(groups, ([, group]) => group.length) ?? [];
  return 2 * delimited.length >= lines.length ? delimiter : undefined;
}

/** The count line, and then words with their flags and fields. */
function hunspellTable(text: string, [count = '', ...rest]: readonly string[]): Table | undefined {
  if (
    !/^\s*\d+\s*(#.*)?$/.test(count) ||
    !rest.some((line) => /^[^\s/]+(\/\S|\s+\w\w:)/.test(line))
  )
    return undefined;
  return {
    names: [],
    eachRow(visit) {
      let counted = false;
      eachLine(text, (line) => {
        if (COMMENT.test(line)) return true;
        if (!counted) return (counted = true);
        return /^\s/.test(line) || visit(line.split(/\/|\t| \w\w:/, 1));
      });
    },
  };
}

function withoutCounts(line: string): string {
  const tokens = line.trim().split(/\s+/);
  while (tokens.length > 1 && isNumber(tokens.at(-1)!)) tokens.pop();
  return tokens.join(' ');
}

/** One entry a line, perhaps numbered, counted or explained; or words with spaces between. */
function lineTable(text: string, sample: readonly string[]): Table {
  // In a list with no other counts, "catch 22" is a phrase.
  const counted = isMost(sample, (line) => isNumber(line.trim().split(/\s/).at(-1)!));
  const cellsOf = (line: string): string[] => {
    if (!/[^\p{L}]/u.test(line)) return [line];
    const bare = line.replace(NUMBER_OR_BULLET, '').trim();
    const dash = DASH.exec(bare);
    if (dash) return [bare.slice(0, dash.index), bare.slice(dash.index + dash[0].length)];
    const entry = bare.split(/\s(?:#|\/\/)/, 1)[0]!;
    if (!counted) return [entry];
    // "word count" above "the 1234" is a header, and needs cells to be seen as one.
    const word = withoutCounts(entry);
    return word === entry && line === sample[0]
      ? entry.split(/\s+/).slice(-2)
      : [word, entry.slice(word.length)];
  };
  const spaced = sample.filter((line) => {
    const cells = cellsOf(line);
    return cells.length === 1 && /\S\s+[^\s(]/.test(cells[0]!);
  });
  const flat =
    2 * spaced.length > sample.length ||
    (sample.length === 2 &&
      spaced.at(-1)?.split(/\s+/)[2] !== undefined &&
      spaced.at(-1) === sample[1]);
  const doubtful =
    flat && sample.length > 1 && spaced.every((line) => line.trim().split(/\s+/).length <= 3);
  return {
    flat,
    notes: doubtful
      ? ['Its lines could be phrases or columns, but were read as words with spaces between.']
      : [],
    eachRow: (visit) =>
      eachLine(
        text,
        (line) =>
          COMMENT.test(line) ||
          visit(flat ? line.replace(NUMBER_OR_BULLET, '').trim().split(/\s+/) : cellsOf(line)),
      ),
  };
}

export function textTable(text: string): Table {
  // Excel's own hint.
  const [hint, hinted] = /^"?sep=([^\n"])"?\n/i.exec(text) ?? [];
  if (hint && hinted) return delimitedTable(text.slice(hint.length), hinted);

  const sample = sampleOf(text);
  const hunspell = hunspellTable(text, sample);
  if (hunspell) return hunspell;
  const delimiter = delimiterOf(sample);
  if (delimiter === undefined) return lineTable(text, sample);
  const table = delimitedTable(text, delimiter);
  return {
    notes: table.notes,
    eachRow: (visit) =>
      table.eachRow(([first = '', ...rest]) =>
        visit([first.replace(NUMBER_OR_BULLET, ''), ...rest]),
      ),
  };
}
