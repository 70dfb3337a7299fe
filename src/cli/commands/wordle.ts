import { maxBy, sumBy } from '../../collections';
import { makeLists } from '../../games/wordle/lists';
import { ScoreTable } from '../../games/wordle/score-table';
import { DEFAULT_WIDTH, solveTree } from '../../games/wordle/solve-tree';
import { formatPaths, OPENER } from '../../games/wordle/tree';
import { formatNumber, plural } from '../../text';
import { normalizeWord } from '../../words/letters';
import { parseArguments } from '../terminal/arguments';
import { printResult, progressReporter, warn } from '../terminal/output';
import { LIST_FLAGS, listsFromFlags } from '../terminal/wordle-lists';

const FLAGS = { ...LIST_FLAGS, opener: 'string', hard: 'boolean', prove: 'boolean' } as const;

function openerFor(given: string | undefined, table: ScoreTable): string {
  if (given !== undefined) return normalizeWord(given);
  if (table.words.includes(OPENER)) return OPENER;
  const opener = table.words[maxBy(table.words.keys(), (guess) => table.entropy(guess))!]!;
  warn(`The lists lack ${OPENER}, so the opener is ${opener}, which has the highest entropy.`);
  return opener;
}

export function run(args: string[]): void {
  const { flags } = parseArguments(args, FLAGS, 0);
  const { answers, others } = listsFromFlags(flags);
  const table = new ScoreTable(answers, makeLists(answers, others).guesses);
  const opener = openerFor(flags.opener, table);
  const { hard = false, prove } = flags;
  const progress = progressReporter();
  const { paths, proven } = solveTree(table, {
    opener,
    hard,
    prove,
    report: (done) =>
      progress(`${formatNumber(done)} of ${plural(answers.length, 'answer')} solved`),
  });

  const total = sumBy(paths, ({ length }) => length);
  printResult(flags.json, { opener, hard, total, proven, paths }, formatPaths(paths));
  const method = proven
    ? 'Proven optimal for this opener.'
    : `Not proven: only the ${DEFAULT_WIDTH} most promising guesses were tried at each position. --prove tries all.`;
  warn(
    `${opener}${hard ? ', hard mode' : ''}: ${plural(total, 'guess', 'guesses')} for ${plural(paths.length, 'answer')}, ${(total / paths.length).toFixed(3)} a game. ${method}`,
  );
}
