import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../errors';
import { LIST_FILES } from '../../games/wordle/lists';
import { byLength } from '../../words/spelling/letters';
import { APP_FOLDER } from '../server/built-app';
import type { Arguments } from './arguments';
import { READING_FLAGS, readWordFile, STANDARD_INPUT } from './word-file';

export const LIST_FLAGS = {
  answers: 'string',
  guesses: 'string',
  ...READING_FLAGS,
  json: 'boolean',
} as const;

function shipped(name: string): string[] {
  return readFileSync(join(APP_FOLDER, 'data', name), 'utf8')
    .trim()
    .split('\n');
}

/** The two lists as given. With --answers alone there are no other guesses. */
export async function listsFromFlags(
  flags: Arguments<typeof LIST_FLAGS>['flags'],
): Promise<{ answers: string[]; others: string[] }> {
  if (flags.answers === STANDARD_INPUT && flags.guesses === STANDARD_INPUT)
    throw new InputError('Only one of the two lists can come from standard input.');
  const read = async (path: string): Promise<string[]> => (await readWordFile(path, flags)).words;
  const answers =
    flags.answers === undefined ? shipped(LIST_FILES.answers) : await read(flags.answers);
  const standard = flags.answers === undefined ? shipped(LIST_FILES.others) : [];
  const others = flags.guesses === undefined ? standard : await read(flags.guesses);

  const [usual, odd] = [...byLength([...answers, ...others])].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  if (usual && odd) {
    const [length, [word]] = odd;
    throw new InputError(
      `All words must have the same length, but "${word}" has ${length} letters and "${usual[1][0]}" has ${usual[0]}.`,
    );
  }
  return { answers, others };
}
