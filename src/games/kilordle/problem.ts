import { pairsOf, type Pair } from './pairs';

/** Set cover, with pairs and words as indexes. */
export interface Problem {
  pairs: Pair[];
  words: string[];
  /** By word: the pairs that it covers. */
  covers: number[][];
  /** By pair: the words that cover it. */
  coveredBy: number[][];
}

/** Every pair must be in some guess. Of several words that cover the same pairs, only the first is kept. */
export function makeProblem(pairs: Pair[], guesses: readonly string[]): Problem {
  const indexes = new Map(pairs.map((pair, index) => [pair, index]));
  const problem: Problem = { pairs, words: [], covers: [], coveredBy: pairs.map(() => []) };
  const seen = new Set(['']);
  for (const word of guesses) {
    const covered = pairsOf(word).flatMap((pair) => indexes.get(pair) ?? []);
    if (seen.has(covered.join())) continue;
    seen.add(covered.join());
    for (const pair of covered) problem.coveredBy[pair]!.push(problem.words.length);
    problem.words.push(word);
    problem.covers.push(covered);
  }
  if (problem.coveredBy.some(({ length }) => length === 0))
    throw new RangeError('Uncoverable pair');
  return problem;
}
