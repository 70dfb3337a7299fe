import { InputError } from '../../errors';
import { makeLists, type Lists } from '../../games/wordle/lists';
import {
  MAX_TABLE_CELLS,
  MAX_TABLE_LENGTH,
  ScoreTable,
} from '../../games/wordle/solver/score-table';
import {
  DEFAULT_WIDTH,
  solveTree,
  standardOpener,
  totalOf,
} from '../../games/wordle/solver/solve-tree';
import { formatPaths, OPENER } from '../../games/wordle/tree';
import { formatNumber, plural } from '../../text';
import { describeNoTree, describeProgress } from '../../wording/wordle/solving';
import { lettersOf, normalizeWord } from '../../words/spelling/letters';
import { parseArguments, secondsLeftFrom } from '../terminal/arguments';
import { printResult, progressReporter, warn } from '../terminal/output';
import { LIST_FLAGS, listsFromFlags } from '../terminal/wordle-lists';

const FLAGS = {
  ...LIST_FLAGS,
  opener: 'string',
  hard: 'boolean',
  prove: 'boolean',
  seconds: 'string',
} as const;

function tableFor({ answers, guesses }: Lists): ScoreTable {
  if (lettersOf(answers[0]!).length > MAX_TABLE_LENGTH)
    throw new InputError(`Wordle words can have at most ${MAX_TABLE_LENGTH} letters.`);
  if (answers.length * guesses.length > MAX_TABLE_CELLS)
    throw new InputError(`Answers times guesses can be at most ${formatNumber(MAX_TABLE_CELLS)}.`);
  return new ScoreTable(answers, guesses);
}

function openerFor(given: string | undefined, table: ScoreTable): string {
  if (given !== undefined) {
    const opener = normalizeWord(given);
    if (table.words.includes(opener)) return opener;
    throw new InputError(`The opener "${opener}" is not among the guesses.`);
  }
  const opener = standardOpener(table);
  if (opener !== OPENER)
    warn(`The lists lack ${OPENER}, so the opener is ${opener}, which has the highest entropy.`);
  return opener;
}

function describeMethod(proven: boolean, hurried: boolean): string {
  if (proven) return 'Proven optimal for this opener.';
  return hurried
    ? 'Not proven: time ran out, and this is the best tree so far.'
    : `Not proven: only the ${DEFAULT_WIDTH} most promising guesses were tried at each position. --prove tries all.`;
}

export async function run(args: string[]): Promise<void> {
  const { flags } = parseArguments(args, FLAGS, 0);
  const secondsLeft = secondsLeftFrom(flags.seconds);
  const { answers, others } = await listsFromFlags(flags);
  const table = tableFor(makeLists(answers, others));
  const opener = openerFor(flags.opener, table);
  const { hard = false, prove } = flags;
  const progress = progressReporter();
  let hurried = false;
  const solution = solveTree(table, {
    opener,
    hard,
    prove,
    timeUp: flags.seconds === undefined ? undefined : () => (hurried ||= secondsLeft() <= 0),
    report: (state) => progress(describeProgress(state, answers.length)),
  });
  if (!solution) throw new InputError(describeNoTree(opener, hurried));

  const { paths, proven } = solution;
  const total = totalOf(paths);
  printResult(flags.json, { opener, hard, total, proven, paths }, formatPaths(paths));
  warn(
    `${opener}${hard ? ', hard mode' : ''}: ${plural(total, 'guess', 'guesses')} for ${plural(paths.length, 'answer')}, ${(total / paths.length).toFixed(3)} a game. ${describeMethod(proven, hurried)}`,
  );
}
