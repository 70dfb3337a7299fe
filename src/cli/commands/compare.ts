import { InputError } from '../../errors';
import { compare, type Comparison } from '../../games/hangman/studies/compare';
import { plural } from '../../text';
import { COMPARING_NOTES, PLAYER_NAMES } from '../../wording/hangman/solving';
import { percent } from '../../wording/phrasing';
import { byLength, MAX_WORD_LENGTH } from '../../words/spelling/letters';
import { parseArguments, wholeNumber } from '../terminal/arguments';
import { HANGMAN_FLAGS, hangmanWords, livesFrom, timeLimitFrom } from '../terminal/hangman-options';
import { formatTable, printResult, progressReporter } from '../terminal/output';

const DEFAULT_SECONDS = 40;
/** Best play may use this much of the time. The rest is for the fewest words. */
const BEST_PLAY_SHARE = 0.6;

function describe(result: Comparison): string {
  const { players, proven, lives, length, order, greedyMisses, fewestWords, fewestProven } = result;
  const rows = Object.entries(PLAYER_NAMES).map(([id, name]) => {
    const { worstCase, winRate, hardest } = players[id as keyof typeof players];
    const worst = id === 'best' && !proven ? `${worstCase}, not proven` : worstCase;
    return [name, worst, percent(winRate), hardest.map(({ word }) => word).join(' ')];
  });
  return [
    formatTable([
      ['', 'worst case', `wins with ${plural(lives, 'life', 'lives')}`, 'hardest words'],
      ...rows,
    ]),
    `The fixed order: ${order.map(({ letter }) => letter).join(' ')}`,
    `Words of ${plural(length, 'letter')} left as "most words" keeps missing:\n${greedyMisses.map(({ letter, words }) => `${letter} ${words}`).join(', ') || 'it never misses'}`,
    `The fewest that any missed letters can leave${fewestProven ? '' : ' (the fewest found in time, not proven)'}:\n` +
      formatTable([
        ['misses', 'words', 'letters'],
        ...fewestWords.map(({ letters, words }) => [letters.length, words, letters.join('')]),
      ]),
  ].join('\n\n');
}

export async function run(args: string[]): Promise<void> {
  const { flags, operands } = parseArguments(args, { ...HANGMAN_FLAGS, length: 'string' }, 1);
  const lives = livesFrom(flags.lives);
  const length =
    flags.length === undefined
      ? undefined
      : wholeNumber('length', flags.length, 1, MAX_WORD_LENGTH);
  const limits = {
    best: timeLimitFrom(flags.seconds, DEFAULT_SECONDS, BEST_PLAY_SHARE),
    fewest: timeLimitFrom(flags.seconds, DEFAULT_SECONDS),
  };
  const words = await hangmanWords(operands[0], flags);
  if (length !== undefined && !byLength(words).has(length))
    throw new InputError(`No word in this list has ${length} letters.`);
  const progress = progressReporter();
  const result = compare(words, {
    lives,
    length,
    timeFor: (search) => limits[search],
    report: (search) => progress(COMPARING_NOTES[search]),
  });
  printResult(flags.json, result, describe(result));
}
