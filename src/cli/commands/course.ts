import shipped from '../../../public/data/toki-pona.json';
import { InputError } from '../../errors';
import { isProven } from '../../games/effort';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import {
  lastResortOf,
  type LastResort,
  type Resort,
  type WordList,
} from '../../games/hangman/rules/word-list';
import { planCourse } from '../../games/hangman/strategies/plan-course';
import {
  COURSE_IDS,
  isCourseId,
  winsForSure,
  type Strategy,
} from '../../games/hangman/strategies/strategy';
import { StuckGames, taughtPart } from '../../games/hangman/strategies/stuck-games';
import { joinList, plural } from '../../text';
import { COURSE_NAMES } from '../../wording/hangman/course-names';
import { describeSolving } from '../../wording/hangman/solving';
import { describeNoTree } from '../../wording/hangman/warnings';
import { percent } from '../../wording/phrasing';
import { parseArguments } from '../terminal/arguments';
import { HANGMAN_FLAGS, hangmanWords, livesFrom, timeLimitFrom } from '../terminal/hangman-options';
import { formatTable, printResult, progressReporter, warn } from '../terminal/output';

/** Ruling out every order of a large alphabet could take for ever. */
const ONE_ORDER_SECONDS = 60;

/** The rows that the app teaches, with the chance of a forgotten word under this strategy's lives. */
function lastResortFor(
  words: string[],
  strategy: Strategy,
  { vowels, consonants, shape, order }: LastResort & Resort,
): { vowels: string; consonants: string; winChance: number; taughtWinChance: number } {
  // A sum of many shares can come out a hair from 1.
  const chanceWith = (played: Strategy): number =>
    Number(new StuckGames(words, played, shape).winChance(order).toFixed(12));
  return {
    vowels,
    consonants,
    winChance: chanceWith(strategy),
    taughtWinChance: chanceWith(taughtPart(strategy)),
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
  const resort = isTokiPona
    ? lastResortOf({ list: shipped as unknown as WordList, id })
    : undefined;
  if ((id === 'classic' || id === 'no-words') && !isTokiPona) {
    throw new InputError(
      `${COURSE_NAMES[id]} is written for the 137 toki pona words. For ${file}, use optimal.`,
    );
  }

  const progress = progressReporter();
  const strategy = planCourse(id, words, {
    lives,
    whole: true,
    resort,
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
  if ('fault' in strategy) throw new InputError(describeNoTree({ id, ...strategy }, lives));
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

  const { steps: positions } = strategy;
  const keyWords = strategy.keyWords && Object.keys(strategy.keyWords);
  const rows = positions.map(({ pattern, missed, letter }) => [pattern, missed || '-', letter]);
  const stuck = resort && lastResortFor(words, strategy, resort);
  const parts = [
    strategy.order && `order: ${strategy.order.join(' ') || 'none is needed'}`,
    formatTable([['pattern', 'missed', 'guess'], ...rows]),
    stuck &&
      `last resort: ${stuck.vowels} ${stuck.consonants}, which after the course's cards wins ${percent(stuck.taughtWinChance)} of the games of a forgotten word`,
    keyWords && `key words: ${keyWords.join(' ') || 'none'}`,
  ];
  printResult(
    flags.json,
    { order: strategy.order?.join(''), positions, exact: strategy.exact, stuck, keyWords },
    parts.filter(Boolean).join('\n\n'),
  );
}
