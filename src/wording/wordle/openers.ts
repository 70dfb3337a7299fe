import { MAX_GUESSES } from '../../games/wordle/score';
import { rareWordsIn } from '../../games/wordle/solver/plan-tree';
import { answersLost, type TreeNode } from '../../games/wordle/tree';
import { formatNumber, plural } from '../../text';

export function describeAverage({ total, answers }: TreeNode): string {
  return `${(total / answers.length).toFixed(2)} guesses a game`;
}

/** A gap of hundredths means little, so it is told as one guess every so many games. */
export function describeGap(tree: TreeNode, other: TreeNode): string {
  const gap = tree.total - other.total;
  if (gap === 0) return 'no more guesses';
  const games = tree.answers.length / Math.abs(gap);
  const more = gap > 0 ? 'more' : 'fewer';
  return games < 2
    ? `${(1 / games).toFixed(2)} guesses ${more} a game`
    : `one ${gap > 0 ? 'extra guess' : 'guess fewer'} every ${formatNumber(Math.round(games))} games`;
}

export function describeEverydayCost(tree: TreeNode, best: TreeNode): string {
  return `${((tree.total - best.total) / tree.answers.length).toFixed(2)} guesses a game against the best play`;
}

export const NOT_PROVEN =
  'It is the best tree that a quick search found, and is not proven the shortest.';

/** Undefined for a tree that always wins. */
export function describeLosses(root: TreeNode): string | undefined {
  const { length } = answersLost(root);
  return length === 0
    ? undefined
    : `No way to always win from ${root.word} was found: ${plural(length, 'answer takes', 'answers take')} more than ${MAX_GUESSES} guesses.`;
}

export function describeEveryday(root: TreeNode): string {
  const rare = rareWordsIn(root);
  if (rare.length === 0) return 'Everyday words only.';
  return `Everyday words, but for ${plural(rare.length, 'other')} such as ${rare[0]}, where no sure win was found without them.`;
}
