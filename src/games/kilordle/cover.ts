import { seededRandom } from '../../random';
import { compareText } from '../../text';
import { Effort } from '../effort';
import { greedyCover, LocalSearch } from './local-search';
import type { Pair } from './pairs';
import { makeProblem } from './problem';
import { dualWeights, integerCover, type Highs } from './programs';
import { placeBound, weigh, type Weights } from './weights';

/** The local search may look at each word about this often before it gives way. */
const STEPS_PER_WORD = 20_000;

export interface Cover {
  /** In alphabetical order. */
  cover: string[];
  /** No cover has fewer words. The cover is proven smallest if it has this many. */
  lowerBound: number;
  weights: Weights;
}

export interface CoverProgress {
  method: 'search' | 'program';
  lowerBound: number;
  best: number;
}

export interface CoverOptions {
  /** Without it, only the local search runs. */
  highs?: Highs;
  /** Used for the bound when there is no highs. Weights for more pairs are sound for fewer too. */
  weights?: Weights;
  secondsLeft?: () => number;
  report?: (progress: CoverProgress) => void;
  seed?: number;
}

/** The fewest guesses that between them have all the pairs. */
export function solveCover(
  pairs: Pair[],
  guesses: readonly string[],
  options: CoverOptions = {},
): Cover {
  if (pairs.length === 0) return { cover: [], lowerBound: 0, weights: {} };
  const { highs, secondsLeft = () => Infinity, report, seed = 1 } = options;
  const problem = makeProblem(pairs, guesses);
  const weights = highs ? dualWeights(highs, problem) : (options.weights ?? {});
  let lowerBound = Math.max(placeBound(pairs), weigh(weights, pairs, problem.words).bound);

  const search = new LocalSearch(problem, greedyCover(problem), seededRandom(seed));
  report?.({ method: 'search', lowerBound, best: search.best.length });
  const effort = new Effort(() => secondsLeft() <= 0);
  effort.attempt(() => search.run(lowerBound, effort), STEPS_PER_WORD * problem.words.length);
  let { best } = search;

  if (highs && best.length > lowerBound && secondsLeft() > 0) {
    report?.({ method: 'program', lowerBound, best: best.length });
    const found = integerCover(highs, problem, secondsLeft());
    if (found && found.cover.length < best.length) best = found.cover;
    if (found?.proven) lowerBound = best.length;
  }
  return { cover: best.map((word) => problem.words[word]!).sort(compareText), lowerBound, weights };
}
