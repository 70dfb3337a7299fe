import { InputError, messageOf } from '../../errors';
import { checkLimit, MAX_STRUCTURED_BYTES } from '../limits';
import { nameLine } from './line-parts';

/** Each likely cause, by the words of a library's message. */
const CAUSES: [RegExp, string][] = [
  [/tab char/, 'Indent with spaces, and not with tabs'],
  [/nest/, 'It is nested too deep'],
  [/quoted scalar|string/, 'A quotation mark there or above has no partner'],
  [/flow collection|array|inline table/, 'A bracket or a comma is missing there or above'],
  [/indentation|mapping/, 'Check its indentation, and put quotes round any text with a colon'],
  [/alias|anchor|tag/, 'Put quotes round any text that begins with *, & or !'],
  [/redefine/, 'It repeats a key or a table'],
  [/key|value/, 'Write it as "word" = "meaning", with the quotes'],
  [/^/, 'Put quotes round its text'],
];

/** How TOML's library and YAML's say where an error is. */
type Misplaced = { line?: number; mark?: { line: number } };

const PARSERS: [name: string, file: RegExp, load: () => Promise<(text: string) => unknown>][] = [
  ['YAML', /\.ya?ml$/i, async () => (await import('./yaml')).parseYaml],
  ['TOML', /\.toml$/i, async () => (await import('smol-toml')).parse],
];

/** The data of a YAML or TOML file, which goes by its name. Undefined for any other. */
export async function parseStructured(text: string, fileName = ''): Promise<unknown> {
  const [name, , load] = PARSERS.find(([, file]) => file.test(fileName)) ?? [];
  if (!load) return undefined;
  checkLimit(text.length / 1e6, MAX_STRUCTURED_BYTES / 1e6, `This ${name} file is over # MB`);
  const parse = await load();
  try {
    const data = parse(text);
    // Plain lines are valid YAML too.
    return typeof data === 'object' ? data : undefined;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { mark, line = (mark?.line ?? 0) + 1 } = error as Misplaced;
    const [, cause] = CAUSES.find(([words]) => words.test(messageOf(error).split('\n')[0]!))!;
    throw new InputError(`This ${name} file cannot be read at ${nameLine(text, line)}. ${cause}.`);
  }
}
