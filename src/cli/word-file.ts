import { readFileSync } from 'node:fs';
import { InputError } from '../errors';
import { compareText } from '../text';
import { lettersOf, MAX_WORD_LENGTH, normalizeWord } from '../words/letters';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

export function readWordFile(path: string): string[] {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
  const lines = text.split(/\r\n?|\n/).map((line) => normalizeWord(line.trim()));
  const bad = lines.findIndex(
    (line) => !/^[\p{L}\p{M}]*$/u.test(line) || lettersOf(line).length > MAX_WORD_LENGTH,
  );
  if (bad >= 0) throw new InputError(`Line ${bad + 1} of ${path} is not one word.`);
  const words = [...new Set(lines.filter(Boolean))].sort(compareText);
  if (words.length === 0) throw new InputError(`${path} has no words.`);
  return words;
}
