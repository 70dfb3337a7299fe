import { maxBy, sumBy } from '../../collections';
import { InputError } from '../../errors';
import { makeLists } from '../../games/wordle/lists';
import type { Lists } from '../../games/wordle/lists';
import { MAX_GUESSES } from '../../games/wordle/score';
import { MAX_TABLE_CELLS, MAX_TABLE_LENGTH, ScoreTable } from '../../games/wordle/score-table';
import { DEFAULT_WIDTH, solveTree } from '../../games/wordle/solve-tree';
import { formatPaths, OPENER } from '../../games/wordle/tree';
import { formatNumber, plural } from '../../text';
import { lettersOf, normalizeWord } from '../../words/letters';
import { parseArguments } from '../terminal/arguments';
import { printResult, progressReporter, warn } from '../terminal/output';
import { LIST_FLAGS, listsFromFlags } from '../terminal/wordle-lists';

const FLAGS = { ...LIST_FLAGS, opener: 'string', hard: 'boolean', prove: 'boolean' } as const;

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
  if (table.words.includes(OPENER)) return OPENER;
  const opener = table.words[maxBy(table.words.keys(), (guess) => table.entropy(guess))!]!;
  warn(`The lists lack ${OPENER}, so the opener is ${opener}, which has the highest entropy.`);
  return opener;
}

export function run(args: string[]): void {
  const { flags } = parseArguments(args, FLAGS, 0);
  const { answers, others } = listsFromFlags(flags);
  const table = tableFor(makeLists(answers, others));
  const opener = openerFor(flags.opener, table);
  const { hard = false, prove } = flags;
  const progress = progressReporter();
  const solution = solveTree(table, {
    opener,
    hard,
    prove,
    report: (done) =>
      progress(`${formatNumber(done)} of ${plural(answers.length, 'answer')} solved`),
  });

  if (!solution)
    throw new InputError(
      `No strategy that opens with "${opener}" always wins within ${MAX_GUESSES} guesses.`,
    );
  const { paths, proven } = solution;
  const total = sumBy(paths, ({ length }) => length);
  printResult(flags.json, { opener, hard, total, proven, paths }, formatPaths(paths));
  const method = proven
    ? 'Proven optimal for this opener.'
    : `Not proven: only the ${DEFAULT_WIDTH} most promising guesses were tried at each position. --prove tries all.`;
  warn(
    `${opener}${hard ? ', hard mode' : ''}: ${plural(total, 'guess', 'guesses')} for ${plural(paths.length, 'answer')}, ${(total / paths.length).toFixed(3)} a game. ${method}`,
  );
}
