import type loadHighs from 'highs';
import { sumBy } from '../../collections';
import type { Problem } from './problem';
import { UNIT, type Weights } from './weights';

/** The caller loads it: it is large, and each platform finds its WebAssembly in its own way. */
export type Highs = Awaited<ReturnType<typeof loadHighs>>;

/** In CPLEX LP format: as few words as possible, with each pair in at least one of them. */
export function programFor({ words, coveredBy }: Problem, wholeWords: boolean): string {
  const names = words.map((_, word) => `w${word}`);
  return [
    'Minimize',
    names.join('\n+ '),
    'Subject To',
    ...coveredBy.map(
      (holders, pair) => `p${pair}: ${holders.map((word) => names[word]).join('\n+ ')} >= 1`,
    ),
    ...(wholeWords ? ['Binary', ...names] : []),
    'End',
  ].join('\n');
}

/** The dual of the linear program, which allows fractions of words. */
export function dualWeights(highs: Highs, problem: Problem): Weights {
  const solution = highs.solve(programFor(problem, false), { output_flag: false });
  if (solution.Status !== 'Optimal')
    throw new Error(`The linear program ended as "${solution.Status}".`);
  const duals = solution.Rows.map((row) => ('Dual' in row ? Math.max(0, row.Dual) : 0));
  // highs works to a tolerance. Scaling and rounding down leave no word above 1.
  const heaviest = problem.covers.reduce(
    (most, covered) =>
      Math.max(
        most,
        sumBy(covered, (pair) => duals[pair]!),
      ),
    1,
  );
  return Object.fromEntries(
    problem.pairs.map((pair, index) => [pair, Math.floor((UNIT * duals[index]!) / heaviest)]),
  );
}

/** The integer program's best cover, unless time ran out before it had one. */
export function integerCover(
  highs: Highs,
  problem: Problem,
  seconds: number,
): { cover: number[]; proven: boolean } | undefined {
  const limit = seconds < Infinity && { time_limit: seconds };
  const { Status, Columns } = highs.solve(programFor(problem, true), {
    output_flag: false,
    mip_rel_gap: 0,
    ...limit,
  });
  const cover = [...problem.words.keys()].filter((word) => {
    const column = Columns[`w${word}`];
    return column && 'Primal' in column && column.Primal > 0.5;
  });
  const complete =
    new Set(cover.flatMap((word) => problem.covers[word]!)).size === problem.pairs.length;
  return complete ? { cover, proven: Status === 'Optimal' } : undefined;
}
