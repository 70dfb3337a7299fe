import JSON5 from 'json5';
import { InputError } from '../../errors';
import { checkNesting } from '../limits';
import { nameLine } from './line-parts';

/** Comments above a file are not looked for past this. */
const HEAD_LENGTH = 20_000;
const LEADING_COMMENTS = /^(?:\s|\/\/.*|#.*|\/\*[^]*?\*\/)*/;
/** "[Animals]" is a title, not JSON. */
const JSON_START = /^(\[\s*(["[\]{\d]|'[^'\n]*'\s*[,\]]|\/[/*])|\{\s*(["'}]|\w+\s*:|\/[/*]))/;
/** Up to the bracket that opens a list, as in "const words = new Set([" or Python's "words = (". */
const DECLARATION =
  /^[ \t]*(?:export default|[\w$. <>:[\]]{1,80}=)\s*(?:[\w. ]{1,30}\(\s*)?(?=[[(]\s*["'{[/#]|\{\s*["'\w/])/m;
const TOKEN =
  /[[\]{}()]|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/g;

/** Each outermost array or object in a script, or in JSON Lines. Only the first may be a tuple. */
function literalsIn(text: string): string[] {
  const literals: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if ('[{('.includes(token) && depth++ === 0) start = index;
    checkNesting(depth);
    const closes = ']})'.includes(token) && depth > 0 && --depth === 0;
    if (closes && (token !== ')' || start === 0)) literals.push(text.slice(start, index + 1));
  }
  return depth === 0 ? literals : [];
}

function parseLiteral(literal: string): unknown {
  const code = literal.replace(TOKEN, (token) => (token.startsWith('#') ? '' : token));
  // Other languages put a list in round or curly brackets.
  for (const attempt of [code, `[${code.slice(1, -1)}]`]) {
    try {
      return JSON5.parse(attempt);
    } catch {
      continue;
    }
  }
  return undefined;
}

/** As scripts write them: with comments, single quotes and trailing commas. */
function parseLiterals(text: string, skipCode: boolean): unknown[] | undefined {
  const parsed = literalsIn(text).map(parseLiteral);
  const values = parsed.filter((value) => value !== undefined);
  return values.length > 0 && (skipCode || values.length === parsed.length) ? values : undefined;
}

/** The data of a JSON file or a script. Undefined if the text is neither. */
export function parseData(pasted: string): unknown {
  // Chat programs put a fence of backticks round it.
  const whole = pasted.trim().replace(/^```\w*\n|\n```$/g, '');
  const text = whole.slice(LEADING_COMMENTS.exec(whole.slice(0, HEAD_LENGTH))![0].length);
  if (!JSON_START.test(text)) {
    const declared = DECLARATION.exec(text.slice(0, HEAD_LENGTH));
    const values = declared && parseLiterals(text.slice(declared.index + declared[0].length), true);
    const lists = values?.filter((value) => Object.keys(value as object).length > 1) ?? [];
    return lists.length > 1
      ? Object.fromEntries(lists.map((list, index) => [`list ${index + 1}`, list]))
      : lists[0];
  }
  try {
    return JSON.parse(text);
  } catch {
    const values = parseLiterals(text, false);
    if (values) return values.length > 1 ? values : values[0];
  }
  try {
    return JSON5.parse(text);
  } catch (error) {
    const above = pasted.slice(0, pasted.indexOf(text)).split('\n').length - 1;
    const line = above + (error as { lineNumber: number }).lineNumber;
    throw new InputError(
      `This looks like JSON, but it is cut short or broken at ${nameLine(pasted, line)}.`,
    );
  }
}
