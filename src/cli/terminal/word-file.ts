import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../../errors';
import { MAX_BYTES } from '../../words/limits';
import { readWordList } from '../../words/read';
import type { Reading, ReadOptions } from '../../words/read';
import { describeSkipped } from '../../words/skipped';
import { warn } from './output';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

export const READING_FLAGS = { column: 'string', 'fold-accents': 'boolean' } as const;

export interface ReadingFlags {
  column?: string;
  'fold-accents'?: true;
}

/** Stops one byte past the limit, so that even an endless pipe is refused at once. */
function readBytes(path: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
  let size = 0;
  try {
    const file = openSync(path, 'r');
    for (let read = 1; read > 0; size += read)
      read = readSync(file, bytes, size, bytes.length - size, null);
    closeSync(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
  return bytes.subarray(0, size);
}

export function readWordFile(path: string, flags: ReadingFlags = {}): Reading {
  const bytes = readBytes(path);
  const options: ReadOptions = { column: flags.column, foldAccents: flags['fold-accents'] };
  try {
    const reading = readWordList(bytes, options);
    for (const line of [...reading.skipped.map(describeSkipped), ...reading.notes])
      warn(`${path}: ${line}`);
    return reading;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
