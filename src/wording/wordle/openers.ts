import { MAX_GUESSES } from '../../games/wordle/score';
import type { TreeNode } from '../../games/wordle/tree';
import { formatNumber } from '../../text';

export function describeAverage({ total, answers }: TreeNode): string {
  return `${(total / answers.length).toFixed(2)} guesses a game`;
}

/** A gap of hundredths means little, so it is told as one guess in so many games. */
export function describeGap(tree: TreeNode, other: TreeNode): string {
  const gap = tree.total - other.total;
  if (gap === 0) return 'no more guesses';
  const games = tree.answers.length / Math.abs(gap);
  const more = gap > 0 ? 'more' : 'fewer';
  return games < 2
    ? `${(1 / games).toFixed(2)} guesses ${more} a game`
    : `one guess ${more} in ${formatNumber(Math.round(games))} games`;
}

export const NOT_PROVEN = `It always wins within ${MAX_GUESSES}. It is the best tree that a quick search found, and is not proven the shortest.`;
