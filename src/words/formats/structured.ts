import { InputError, messageOf } from '../../errors';
import { checkLimit, checkSize, MAX_BYTES } from '../limits';
import { membersOf } from './json-items';

const MAX_NESTING = 100;

const PARSERS: [name: string, file: RegExp, load: () => Promise<(text: string) => unknown>][] = [
  ['YAML', /\.ya?ml$/i, async () => (await import('./yaml')).parseYaml],
  ['TOML', /\.toml$/i, async () => (await import('smol-toml')).parse],
];

/** An alias counts each time that it is used. */
function checkUnpacked(data: unknown): void {
  let size = 0;
  const measure = (value: unknown, depth: number): void => {
    checkLimit(depth, MAX_NESTING, 'The list is nested over # deep');
    size += typeof value === 'string' ? value.length : 1;
    if (size > MAX_BYTES) checkSize(size, 'unpacks to');
    for (const [key, part] of membersOf(value))
      for (const each of [key, part]) measure(each, depth + 1);
  };
  measure(data, 0);
}

/** The data of a YAML or TOML file, which goes by its name. Undefined for any other. */
export async function parseStructured(text: string, fileName = ''): Promise<unknown> {
  const [name, , load] = PARSERS.find(([, file]) => file.test(fileName)) ?? [];
  const parse = await load?.();
  let data: unknown;
  try {
    data = parse?.(text);
  } catch (error) {
    throw new InputError(
      `This ${name} file cannot be read: ${messageOf(error).split('\n')[0]!.replace(/[:.]$/, '')}.`,
    );
  }
  checkUnpacked(data);
  // Plain lines are valid YAML too.
  return typeof data === 'object' && data !== null ? data : undefined;
}
