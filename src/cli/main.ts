#!/usr/bin/env node
import { InputError, messageOf } from '../errors';
import { joinList } from '../text';
import * as compare from './commands/compare';
import * as course from './commands/course';
import * as hangman from './commands/hangman';
import * as kilordle from './commands/kilordle';
import * as puzzle from './commands/puzzle';
import * as serve from './commands/serve';
import * as wordle from './commands/wordle';
import * as words from './commands/words';
import { print, warn } from './terminal/output';

const COMMANDS: Record<string, { run: (args: string[]) => void | Promise<void> }> = {
  serve,
  hangman,
  puzzle,
  course,
  compare,
  words,
  wordle,
  kilordle,
};

const HELP = `alasa-nimi: a trainer and solvers for word games

  alasa-nimi [serve] [--port N] [--host H]
      Serve the app, on localhost unless told otherwise.
  alasa-nimi hangman [FILE] [--lives N] [--seconds N]
      The worst case of best play for each word length.
  alasa-nimi hangman [FILE] --pattern _a__ [--missed eo] [--lives N] [--seconds N]
      The words that fit, each letter's worst case, and the win chance.
      A pattern such as "_a_ ____" is a phrase of two or three words.
  alasa-nimi puzzle [--date YYYY-MM-DD]
      The day's toki pona puzzle.
  alasa-nimi hangman [FILE] --all-positions [--lives N] [--seconds N]
      Count every position of a game in progress as won or lost.
  alasa-nimi course classic|optimal|essentials|one-order|no-words [FILE] [--lives N] [--seconds N]
      A course's guess at each of its positions, and for toki pona its key words.
  alasa-nimi compare [FILE] [--lives N] [--length N] [--seconds N]
      A fixed letter order, the "most words" rule and best play, side by side.
  alasa-nimi words FILE
      The words read from a list.
  alasa-nimi wordle [--answers FILE] [--guesses FILE] [--opener WORD] [--hard] [--prove] [--seconds N]
      The tree with the fewest total guesses from an opener, one answer a line.
  alasa-nimi kilordle [--answers FILE] [--guesses FILE] [--only-guesses] [--seconds N]
      The fewest words that put every letter in every place where an answer has it.

A FILE is text, CSV, JSON, an Anki export, a Hunspell dictionary or .xlsx; - is standard input.
These flags say how to read it:
  --example WORD=MEANING   (one entry of the list, which shows how to read the rest)
  --sheet NAME_OR_NUMBER   --separator SIGN|tab|none   --encoding NAME
  --column NAME_OR_NUMBER|all   --meaning NAME_OR_NUMBER|none   (in JSON, a field such as def.en)
  --header   --no-header   --headings   --no-headings   --articles   --no-articles
  --keep-phrases   --all-forms   --fold-accents

Without a FILE the shipped lists are used. Every command but serve takes --json.
--help shows this, and --version the version.`;

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h') || args[0] === 'help') return print(HELP);
  if (args.includes('--version')) return print(APP_VERSION);
  const [name = 'serve', ...rest] = args[0]?.startsWith('-') ? ['serve', ...args] : args;
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new InputError(
      `Unknown command "${name}". Try ${joinList(Object.keys(COMMANDS), 'or')}.`,
    );
  }
  await COMMANDS[name]!.run(rest);
}

// A reader such as `head` may close the pipe early, which is no error.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) =>
  process.exit(code === 'EPIPE' ? 0 : 1),
);
// With nobody left to read the notes, the result may still be wanted.
process.stderr.on('error', () => {});

main(process.argv.slice(2)).catch((error: unknown) => {
  warn(`alasa-nimi: ${messageOf(error).replace(/\s*[\r\n]\s*/g, ' ')}`);
  process.exitCode = error instanceof InputError ? 2 : 1;
});
