import { eachLine } from '../table';
import { oneLine } from '../vocabulary';

const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 2000;

export const COMMENT = /^\s*(#|\/\/|$)/;
export const NUMBER_OR_BULLET = /^\s*(\(?\d+[.):]\s*|\d+\s+([-–—]\s+)?|[-*•–]\s+)(?=\D)/;
/**
 * Between a word and its meaning. A hyphen needs spaces, or it is part of the word. After a comma a
 * dash is a plural's ending, as in "der Löffel, -".
 */
const DASHES =
  /<?[-=–—]{1,9}>|<[-=]{1,9}|(?<![!-])--+|==+|::+|(?<!\s|:)\/\/+|\/{3,}|_{3,}|\.{4,}|[\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff]|(?<!,)\s[-=~>»•]\s|(?<!, )[–—→=]|\t|:\s/;

/** The first lines that are not comments. Every rule judges a file by these. */
export function sampleOf(text: string): string[] {
  const lines: string[] = [];
  eachLine(
    text,
    (line) => COMMENT.test(line) || lines.push(line.slice(0, SAMPLE_WIDTH)) < SAMPLE_LINES,
  );
  return lines;
}

/** A word as dictionaries print it, up to its pronunciation, its part of speech, or a meaning in CJK. */
const HEADWORD =
  /^([\p{L}\p{M}]+)(?: ?\[[^[\]]+\] *(?=\S)| \/[^/]+\/ *| (?=(?:n|v[ti]?|ad[jv]|prep|conj|pron)\. ?\S)|(?<=[a-z]) +(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]))/u;

/** A line as its entry and, if it has one, its meaning. */
export function explainedParts(written: string): string[] {
  // As in "**perro:** dog".
  const line = written.replace(/:(\*\*|__) /, '$1: ');
  const dash = DASHES.exec(line);
  const headword = HEADWORD.exec(line);
  if (headword && !(dash && dash.index <= headword[0].length))
    return [headword[1]!, line.slice(headword[0].length)];
  return dash ? [line.slice(0, dash.index), line.slice(dash.index + dash[0].length)] : [line];
}

/** As in `line 3 ("niño = child")`. Lines count from 1. */
export function nameLine(text: string, line: number): string {
  const shown = oneLine(text.split('\n', line)[line - 1] ?? '', 40);
  return `line ${line}${shown && ` ("${shown}")`}`;
}
