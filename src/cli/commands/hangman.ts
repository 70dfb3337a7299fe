import { groupBy } from '../../collections';
import { InputError } from '../../errors';
import { type Bounds, Effort, isProven, type TimeUp } from '../../games/effort';
import { canStand } from '../../games/hangman/rules/can-stand';
import { parsePosition } from '../../games/hangman/rules/parse-position';
import { fitsAt } from '../../games/hangman/rules/phrase';
import { countFits } from '../../games/hangman/rules/phrase-answers';
import { isAllBlank, lengthOf, type Position } from '../../games/hangman/rules/position';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import { analyse, rankLetters } from '../../games/hangman/solver/analysis';
import { openingBranches } from '../../games/hangman/solver/branch';
import { solveOpenings } from '../../games/hangman/solver/lengths';
import { countPositions } from '../../games/hangman/studies/all-positions';
import { formatNumber, plural } from '../../text';
import { describePositionFlaw } from '../../wording/hangman/flaws';
import { describeMisses } from '../../wording/hangman/positions';
import { describeFits, describeSolving, formatBounds } from '../../wording/hangman/solving';
import { percent } from '../../wording/phrasing';
import { alphabetOf } from '../../words/spelling/letters';
import { parseArguments } from '../terminal/arguments';
import { HANGMAN_FLAGS, hangmanWords, livesFrom, timeLimitFrom } from '../terminal/hangman-options';
import { formatTable, printResult, progressReporter } from '../terminal/output';

/** A win chance or a count can take for ever on a large list, so they always have a limit. */
const DEFAULT_SECONDS = 20;
const WORDS_SHOWN = 100;

interface Report {
  json: unknown;
  text: string;
}

export async function run(args: string[]): Promise<void> {
  const { flags, operands } = parseArguments(
    args,
    {
      pattern: 'string',
      missed: 'string',
      'all-positions': 'boolean',
      ...HANGMAN_FLAGS,
    },
    1,
  );
  const { pattern, missed, seconds } = flags;
  if (missed !== undefined && pattern === undefined)
    throw new InputError('--missed needs --pattern.');
  const all = flags['all-positions'];
  if (all && pattern !== undefined) throw new InputError('--all-positions takes no --pattern.');
  const lives = livesFrom(flags.lives);
  const timeUp = timeLimitFrom(seconds, pattern !== undefined || all ? DEFAULT_SECONDS : Infinity);
  const words = await hangmanWords(operands[0], flags);

  const { json, text } =
    pattern === undefined
      ? (all ? reportCount : reportLengths)(words, lives, timeUp)
      : reportPosition(words, positionFrom(pattern, missed ?? '', words), lives, timeUp);
  printResult(flags.json, json, text);
}

function positionFrom(pattern: string, missed: string, words: string[]): Position {
  const position = parsePosition(pattern, missed, words);
  if ('flaw' in position) throw new InputError(describePositionFlaw(position));
  return position;
}

function worstCaseFields(bounds: Bounds): object {
  const proven = isProven(bounds);
  return { worstCase: bounds.upper, proven, ...(proven ? {} : { lowerBound: bounds.lower }) };
}

function reportLengths(words: string[], lives: number, timeUp: TimeUp): Report {
  const openings = openingBranches(words, new Effort(timeUp));
  const progress = progressReporter();
  const bounds = solveOpenings(openings, (known) => progress(describeSolving(known)));
  const rows = openings.map(({ position, set }, index) => ({
    // An entry such as e-mail goes by its shape.
    length: isAllBlank(position) ? lengthOf(position) : position.pattern,
    count: set.length,
    worstCase: bounds[index]!,
  }));
  const lengths = rows.map(({ length, count, worstCase }): [number | string, object] => [
    length,
    { words: count, ...worstCaseFields(worstCase) },
  ]);
  const sureWin = ({ lower, upper }: Bounds): string =>
    upper < lives ? 'yes' : lower >= lives ? 'no' : 'unknown';
  const table = formatTable([
    ['length', 'words', 'worst case', 'proven', `sure win with ${plural(lives, 'life', 'lives')}`],
    ...rows.map(({ length, count, worstCase }) => [
      length,
      count,
      formatBounds(worstCase),
      isProven(worstCase) ? 'yes' : 'no',
      sureWin(worstCase),
    ]),
  ]);
  return { json: { lengths: Object.fromEntries(lengths) }, text: table };
}

function reportCount(words: string[], lives: number, timeUp: TimeUp): Report {
  const count = countPositions(words, lives, timeUp);
  if (!count)
    throw new InputError('Time ran out before every position was counted. Raise --seconds.');
  const { won, lost } = count;
  const positions = won + lost;
  if (!Number.isSafeInteger(positions))
    throw new InputError('This list has too many positions to count exactly.');
  return {
    json: { positions, won, lost },
    text: `${plural(positions, 'position')}. Against a cheater, ${formatNumber(won)} are won and ${formatNumber(lost)} lost.`,
  };
}

function reportPosition(list: string[], position: Position, lives: number, timeUp: TimeUp): Report {
  const fits = fitsAt(list, position);
  const { words, slots } = fits;
  const { worstCase, letters, winChance, chances, best, bestProven } = analyse(
    { position, ...fits, lives },
    alphabetOf(list),
    timeUp,
  );
  const ranked = rankLetters({ letters, chances });
  const standing =
    !slots && list.join() === TOKI_PONA.words.join()
      ? canStand(TOKI_PONA.shape!, position)
      : undefined;
  const json = {
    ...(slots ? { slots, phrases: countFits(fits) } : { words }),
    ...worstCaseFields(worstCase),
    winChance: winChance.share,
    winChanceProven: winChance.exact,
    letters: Object.fromEntries(
      Object.entries(letters).map(([letter, { upper }]) => [letter, upper]),
    ),
    lettersProven: Object.values(letters).every(isProven),
    best,
    bestProven,
    canStand: standing,
  };
  const figuresOf = (letter: string): string[] => [
    ...(chances ? [percent(chances[letter]!.share)] : []),
    formatBounds(letters[letter]!),
  ];
  const listed = (slots ?? [words]).map(
    (slot) =>
      slot.slice(0, WORDS_SHOWN).join(' ') +
      (slot.length > WORDS_SHOWN ? ' … (--json lists all)' : ''),
  );
  const text = [
    `${position.pattern} ${describeMisses(position)}`.trim(),
    `${describeFits(fits)}: ${listed.join(' / ')}`,
    `Worst case, in further mistakes: ${formatBounds(worstCase)}`,
    `Win chance with ${plural(lives, 'life', 'lives')}: ${percent(winChance.share)}${winChance.exact ? '' : `${winChance.sampled ? '' : ' or more'} (an estimate)`}`,
    `Best: ${best.join(' ') || 'none, as the game is over'}${bestProven ? '' : ' (an estimate)'}`,
    ...(standing ? [`Can stand: ${standing.join(' ') || 'none'}`] : []),
    '',
    formatTable([
      [...(chances ? ['wins'] : []), 'worst case', 'letters'],
      ...[...groupBy(ranked, (letter) => figuresOf(letter).join()).values()].map((group) => [
        ...figuresOf(group[0]!),
        group.join(' '),
      ]),
    ]),
  ].join('\n');
  return { json, text };
}
