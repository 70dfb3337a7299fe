import { InputError } from '../../errors';
import { parseArguments } from '../terminal/arguments';
import { printResult } from '../terminal/output';
import { READING_FLAGS, readWordFile } from '../terminal/word-file';

export async function run(args: string[]): Promise<void> {
  const { flags, operands } = parseArguments(args, { ...READING_FLAGS, json: 'boolean' }, 1);
  if (operands[0] === undefined)
    throw new InputError('Name a file to read: alasa-nimi words FILE.');
  const { words, glosses, written, column, meaning, skipped, notes } = await readWordFile(
    operands[0],
    flags,
  );
  const json = {
    words,
    glosses,
    written,
    column: column === 'all' ? column : column + 1,
    meaning: meaning === undefined ? null : meaning + 1,
    skipped,
    notes,
  };
  printResult(flags.json, json, words.join('\n'));
}
