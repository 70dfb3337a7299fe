import shipped from '../../../public/data/toki-pona.json';
import { InputError } from '../../errors';
import { isProven } from '../../games/effort';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import type { WordList } from '../../games/hangman/rules/word-list';
import { StuckGames } from '../../games/hangman/strategies/last-resort';
import { planCourse } from '../../games/hangman/strategies/plan-strategy';
import {
  COURSE_IDS,
  isCourseId,
  winsForSure,
  type Strategy,
} from '../../games/hangman/strategies/strategy';
import { joinList, percent, plural } from '../../text';
import { describeSolving } from '../../wording/hangman/solving';
import { describeNoOrder } from '../../wording/hangman/warnings';
import { parseArguments } from '../terminal/arguments';
import { HANGMAN_FLAGS, hangmanWords, livesFrom, timeLimitFrom } from '../terminal/hangman-options';
import { formatTable, printResult, progressReporter, warn } from '../terminal/output';

/** Ruling out every order of a large alphabet could take for ever. */
const ONE_ORDER_SECONDS = 60;

/** The rows that the app teaches, with their chance under this strategy's lives. */
function lastResortFor(strategy: Strategy): {
  vowels: string;
  consonants: string;
  winChance: number;
} {
  const { words, shape, lastResorts } = shipped as unknown as WordList;
  const { vowels, consonants } = lastResorts![strategy.id]!;
  return {
    vowels,
    consonants,
    winChance: new StuckGames(words, strategy, shape).winChance(vowels + consonants),
  };
}

export async function run(args: string[]): Promise<void> {
  const { flags, operands } = parseArguments(args, HANGMAN_FLAGS, 2);
  const [id, file] = operands;
  if (!isCourseId(id)) {
    const given = id === undefined ? '' : `, not "${id}"`;
    throw new InputError(`Name a course: ${joinList(COURSE_IDS, 'or')}${given}.`);
  }
  const lives = livesFrom(flags.lives);
  const timeUp = timeLimitFrom(flags.seconds, id === 'one-order' ? ONE_ORDER_SECONDS : Infinity);
  const words = await hangmanWords(file, flags);
  const isTokiPona = words.join() === TOKI_PONA.words.join();
  if (id === 'classic' && !isTokiPona) {
    throw new InputError(
      `Classic is written for the 137 toki pona words. For ${file}, use optimal.`,
    );
  }

  const progress = progressReporter();
  const strategy = planCourse(id, words, {
    lives,
    whole: true,
    timeUp,
    report: ({ bounds, taught, steps }) =>
      progress(
        [
          bounds.length > 0 && describeSolving(bounds),
          `${plural(taught, 'position')} chosen`,
          `${plural(steps, 'step')} searched`,
        ]
          .filter(Boolean)
          .join(', '),
      ),
  });
  if ('fault' in strategy) throw new InputError(describeNoOrder(strategy, lives));
  const lost = strategy.lengths.filter(({ best }) => best.upper >= lives);
  const withLives = `with ${plural(lives, 'life', 'lives')}`;
  if (lost.length > 0) {
    const lengths = joinList([...new Set(lost.map(({ length }) => String(length)))]);
    const verb = lost.every(({ best }) => isProven(best)) ? 'exists' : 'was found';
    warn(`No sure win ${verb} ${withLives} for words of ${lengths} letters.`);
  } else if (id === 'classic' && !winsForSure(strategy)) {
    warn(`Classic can lose ${withLives}. The optimal course cannot.`);
  }
  if (!strategy.exact)
    warn(
      strategy.order
        ? 'Time ran out. No shorter order wins, but another as short may make fewer mistakes.'
        : 'The list is too large to compare every tree: some ties went to the commonest letter.',
    );

  const positions = strategy.steps.map(({ pattern, missed, letter }) => ({
    pattern,
    missed,
    letter,
  }));
  const rows = positions.map(({ pattern, missed, letter }) => [pattern, missed || '-', letter]);
  const stuck = isTokiPona ? lastResortFor(strategy) : undefined;
  const parts = [
    strategy.order && `order: ${strategy.order.join(' ') || 'none is needed'}`,
    formatTable([['pattern', 'missed', 'guess'], ...rows]),
    stuck &&
      `last resort: ${stuck.vowels} ${stuck.consonants}, which wins ${percent(stuck.winChance)} of the games of a forgotten word`,
  ];
  printResult(
    flags.json,
    { order: strategy.order?.join(''), positions, exact: strategy.exact, stuck },
    parts.filter(Boolean).join('\n\n'),
  );
}
