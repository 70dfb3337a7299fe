import puzzles from '../../../public/data/toki-pona.puzzles.json';
import { InputError } from '../../errors';
import { puzzleOn } from '../../games/hangman/play/puzzle';
import { DEFAULT_LIVES, fittingWords, mistakesOf } from '../../games/hangman/rules/position';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import { plural } from '../../text';
import { formatDay, isDayText, localDay, parseDay } from '../../training/days';
import { spellOut } from '../../wording/hangman/positions';
import { parseArguments } from '../terminal/arguments';
import { printResult } from '../terminal/output';

export function run(args: string[]): void {
  const { flags } = parseArguments(args, { date: 'string', json: 'boolean' }, 0);
  const { date = formatDay(localDay(Date.now())) } = flags;
  if (!isDayText(date))
    throw new InputError(`--date needs a day as YYYY-MM-DD, not "${flags.date}".`);
  const { letter, ...position } = puzzleOn(puzzles, parseDay(date));
  const lives = plural(DEFAULT_LIVES - mistakesOf(position), 'life', 'lives');
  printResult(
    flags.json,
    { date, ...position, words: fittingWords(TOKI_PONA.words, position), letter },
    `${date}: ${spellOut(position)}\nWith ${lives} left, only one letter wins for sure. --json gives it.`,
  );
}
