import type { TreeNode } from '../../games/hangman/course/tree';
import { hasLetter } from '../../games/hangman/rules/position';
import { formatNumber, joinList, plural } from '../../text';
import { namePattern } from './positions';

function countIn({ letter, words }: TreeNode): string {
  const having = words.filter((word) => hasLetter(word, letter!)).length;
  const of =
    having === words.length
      ? having === 1
        ? 'the one word'
        : having === 2
          ? 'both words'
          : `all ${formatNumber(having)} words`
      : `${formatNumber(having)} of the ${plural(words.length, 'word')}`;
  return `in ${of} left`;
}

export function describeReason(node: TreeNode): string {
  return `It is ${countIn(node)}.`;
}

/** One sentence for a step of a lesson, given the step that came before it. */
export function describeStep(
  node: TreeNode,
  before: TreeNode | undefined,
  skipped: readonly string[],
): string {
  const play = `${node.letter}.`;
  if (skipped.length > 0)
    return `No word that fits has ${joinList(skipped, 'or')}, so skip to ${node.letter}.`;
  if (!node.parent) return `With ${namePattern(node.position)}, begin with ${play}`;
  if (!node.hit) return `No ${node.parent.letter}. Now ${play}`;
  return `${node.parent === before ? `${before.letter} is there.` : `Suppose the ${node.parent.letter} lands here.`} Now ${play}`;
}
