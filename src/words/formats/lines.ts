import { wordIn } from '../entry';
import { eachLine, isMost, isNumber, type Table } from '../table';
import { DELIMITERS } from './delimiter';
import { COMMENT, explainedParts, NUMBER_OR_BULLET } from './line-parts';

/** Stands for every sign that `explainedParts` knows. */
export const DASH = '–';
/** These are parts of entries too, so they part a line only where most lines have them. */
const WEAK_SEPARATORS = [':', ' / ', '/', ' ('];

function withoutCounts(line: string): string {
  const tokens = line.trim().split(/\s+/);
  while (tokens.length > 1 && isNumber(tokens.at(-1)!)) tokens.pop();
  return tokens.join(' ');
}

function partsOf(line: string, separator: string): string[] {
  if (separator === DASH) return explainedParts(line);
  const at = separator ? line.replaceAll('\u00a0', ' ').indexOf(separator) : -1;
  const end = separator === ' (' && line.endsWith(')') ? -1 : undefined;
  return at < 0 ? [line] : [line.slice(0, at), line.slice(at + separator.length, end)];
}

function lineSplitter(sample: readonly string[], separator: string): (line: string) => string[] {
  if (separator === ' ') return (line) => line.replace(NUMBER_OR_BULLET, '').trim().split(/\s+/);
  // In a list with no other counts, "catch 22" is a phrase.
  const counted = isMost(sample, (line) => isNumber(line.trim().split(/\s/).at(-1)!));
  return (line) => {
    if (!/\P{L}/u.test(line)) return [line];
    const parts = partsOf(line.replace(NUMBER_OR_BULLET, '').trim(), separator);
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

/** A space if most lines have several words and nothing else, or one such line is under a title. */
export function separatorOfLines(sample: readonly string[], keepPhrases = false): string {
  const unparted = sample
    .map(lineSplitter(sample, DASH))
    .map(([entry = '', ...rest]) => (rest.length > 0 ? '' : entry));
  const weak = WEAK_SEPARATORS.find((sign) =>
    isMost(unparted, (entry) => entry.includes(sign) && (sign === ' (' || !wordIn(entry))),
  );
  const spaced = unparted.map((entry) => /\S\s+[^\s(]/.test(entry) && !wordIn(entry));
  const underTitle = sample.length === 2 && spaced[1] && sample[1]!.split(/\s+/).length > 2;
  const running = 2 * spaced.filter(Boolean).length > sample.length || underTitle;
  return weak ?? (running && !keepPhrases ? ' ' : DASH);
}

/** Those that would part some line. */
export function separatorsIn(sample: readonly string[]): string[] {
  const signs = [...DELIMITERS, DASH, ...WEAK_SEPARATORS, ' '];
  const found = signs.filter((sign) =>
    sample.some((line) => partsOf(line.trim(), sign).length > 1),
  );
  return found.length > 0 ? [...found, ''] : [];
}

/** One entry a line, perhaps numbered, counted or explained; or words with spaces between. */
export function lineTable(text: string, sample: readonly string[], separator: string): Table {
  const cellsOf = lineSplitter(sample, separator);
  return {
    flat: separator === ' ',
    eachRow: (visit) => eachLine(text, (line) => COMMENT.test(line) || visit(cellsOf(line))),
  };
}
