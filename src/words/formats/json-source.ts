import JSON5 from 'json5';
import { InputError, messageOf } from '../../errors';

/** Comments above a file are not looked for past this. */
const HEAD_LENGTH = 20_000;
const LEADING_COMMENTS = /^(?:\s|\/\/.*|#.*|\/\*[^]*?\*\/)*/;
/** "[Animals]" is a title, not JSON. */
const JSON_START = /^(\[\s*(["[\]{\d]|'[^'\n]*'\s*[,\]]|\/[/*])|\{\s*(["'}]|\w+\s*:|\/[/*]))/;
const DECLARATION =
  /^[ \t]*(?:export default|[\w$. <>:[\]]{1,80}=)\s*(?=\[\s*["'{[/#]|\{\s*["'\w/])/m;
const BRACKET_OR_SKIPPED =
  /[[\]{}]|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/g;

/** Each outermost array or object in a script, or in JSON Lines. */
function literalsIn(text: string): string[] {
  const literals: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(BRACKET_OR_SKIPPED)) {
    if ('[{'.includes(token) && depth++ === 0) start = index;
    if (']}'.includes(token) && --depth === 0) literals.push(text.slice(start, index + 1));
  }
  return depth === 0 ? literals : [];
}

/** As scripts write them: with comments, single quotes and trailing commas. Undefined if any is broken. */
function parseLiterals(text: string, skipCode: boolean): unknown[] | undefined {
  const literals = literalsIn(text);
  const values = literals.flatMap((literal) => {
    try {
      return [JSON5.parse<unknown>(literal)];
    } catch {
      return [];
    }
  });
  return values.length > 0 && (skipCode || values.length === literals.length) ? values : undefined;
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
  } catch (error) {
    const values = parseLiterals(text, false);
    if (values) return values.length > 1 ? values : values[0];
    throw new InputError(
      `This looks like JSON, but it is cut short or broken: ${messageOf(error)}.`,
    );
  }
}
