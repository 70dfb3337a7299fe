import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../errors';
import { LIST_FILES } from '../../games/wordle/lists';
import { byLength } from '../../words/letters';
import { APP_FOLDER } from '../server/built-app';
import { readWordFile } from './word-file';

export const LIST_FLAGS = { answers: 'string', guesses: 'string', json: 'boolean' } as const;

function shipped(name: string): string[] {
  return readFileSync(join(APP_FOLDER, 'data', name), 'utf8')
    .trim()
    .split('\n');
}

/** The two lists as given. With --answers alone there are no other guesses. */
export function listsFromFlags(flags: { answers?: string; guesses?: string }): {
  answers: string[];
  others: string[];
} {
  const answers =
    flags.answers === undefined ? shipped(LIST_FILES.answers) : readWordFile(flags.answers).words;
  const standard = flags.answers === undefined ? shipped(LIST_FILES.others) : [];
  const others = flags.guesses === undefined ? standard : readWordFile(flags.guesses).words;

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
