import { createReadStream } from 'node:fs';
import { InputError } from '../../errors';
import { MAX_BYTES } from '../../words/limits';
import { type Reading, type ReadOptions, readRows, withWords } from '../../words/read';
import { describeSkipped } from '../../words/skipped';
import { openSource } from '../../words/source';
import type { Arguments } from './arguments';
import { warn } from './output';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

export const STANDARD_INPUT = '-';

export const READING_FLAGS = {
  example: 'string',
  sheet: 'string',
  separator: 'string',
  column: 'string',
  meaning: 'string',
  header: 'boolean',
  'no-header': 'boolean',
  headings: 'boolean',
  'no-headings': 'boolean',
  articles: 'boolean',
  'no-articles': 'boolean',
  'keep-phrases': 'boolean',
  'all-forms': 'boolean',
  encoding: 'string',
  'fold-accents': 'boolean',
} as const;

export type ReadingFlags = Arguments<typeof READING_FLAGS>['flags'];

/** Stops just past the limit, so that even an endless pipe is refused at once. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === STANDARD_INPUT
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_BYTES) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
  return Buffer.concat(chunks);
}

function yesOrNo(
  flags: ReadingFlags,
  name: 'header' | 'headings' | 'articles',
): boolean | undefined {
  if (flags[name] && flags[`no-${name}`])
    throw new InputError(`Give --${name} or --no-${name}, not both.`);
  return flags[`no-${name}`] ? false : flags[name];
}

function optionsOf(flags: ReadingFlags): ReadOptions {
  const { sheet, separator, column, meaning, encoding } = flags;
  const example =
    flags.example === undefined ? undefined : /^([^=]*\S)\s*=\s*(\S.*)$/s.exec(flags.example);
  if (example === null) throw new InputError('Write --example as WORD=MEANING, as in perro=dog.');
  return {
    example: example && [example[1]!, example[2]!],
    sheet,
    separator: separator?.replace(/^(tab|\\t)$/, '\t').replace(/^none$/, ''),
    articles: yesOrNo(flags, 'articles'),
    keepPhrases: flags['keep-phrases'],
    allForms: flags['all-forms'],
    column,
    meaning,
    encoding,
    header: yesOrNo(flags, 'header'),
    headings: yesOrNo(flags, 'headings'),
    foldAccents: flags['fold-accents'],
  };
}

export async function readWordFile(path: string, flags: ReadingFlags): Promise<Reading> {
  const options = { ...optionsOf(flags), fileName: path };
  const bytes = await readBytes(path);
  const name = path === STANDARD_INPUT ? 'standard input' : path;
  try {
    const reading = withWords(readRows(await openSource(bytes, options), options));
    for (const line of [...reading.skipped.map(describeSkipped), ...reading.notes])
      warn(`${name}: ${line}`);
    return reading;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}
