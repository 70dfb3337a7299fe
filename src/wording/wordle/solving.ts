import { MAX_GUESSES } from '../../games/wordle/score';
import type { TreeProgress } from '../../games/wordle/solver/solve-tree';
import { formatNumber, plural } from '../../text';

export function describeProgress({ width, done, steps }: TreeProgress, answers: number): string {
  const pass =
    width === Infinity
      ? 'Trying every guess'
      : width === 1
        ? 'Making a first tree'
        : 'Trying the likeliest guesses';
  return `${pass}: ${formatNumber(done)} of ${plural(answers, 'answer')} solved, after ${plural(steps, 'step')}`;
}

/** What was not found in time is not disproven. */
export function describeNoTree(opener: string, hurried: boolean): string {
  const strategy = `No strategy that opens with "${opener}"`;
  return hurried
    ? `${strategy} and always wins within ${MAX_GUESSES} guesses was found in the time allowed.`
    : `${strategy} always wins within ${MAX_GUESSES} guesses.`;
}
