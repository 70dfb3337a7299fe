import { byOpening, positionKey, repliesTo, type Position, type Reply } from '../rules/position';
import type { Strategy } from '../strategies/strategy';

/** A course position with its letter or, past the last letter card, an ending. */
export interface TreeNode extends Reply {
  letter: string | null;
  parent: TreeNode | null;
  /** Hits first, then the miss. */
  children: TreeNode[];
}

/** The taught part of a strategy, with one root for each opening. */
export function growTrees(words: readonly string[], { steps }: Strategy): TreeNode[] {
  const letters = new Map(
    steps.filter(({ taught }) => taught).map((step) => [positionKey(step), step.letter]),
  );
  const grow = (reply: Reply, parent: TreeNode | null): TreeNode => {
    const letter = letters.get(positionKey(reply.position)) ?? null;
    const node: TreeNode = { ...reply, letter, parent, children: [] };
    if (letter !== null) {
      node.children = repliesTo(reply.position, letter, reply.words).map((next) =>
        grow(next, node),
      );
    }
    return node;
  };
  return byOpening(words).map((opening) => grow({ ...opening, hit: true }, null));
}

/** The node and everything under it, parents first. */
export function subtree(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(subtree)];
}

export function missOf(node: TreeNode): TreeNode | undefined {
  return node.children.find(({ hit }) => !hit);
}

/** The node, and those that follow while every guess misses. */
export function runOfMisses(node: TreeNode): TreeNode[] {
  const next = missOf(node);
  return next ? [node, ...runOfMisses(next)] : [node];
}

/** Each pattern's chain of positions, by length and then parents first. */
export function sheetRows(roots: readonly TreeNode[]): TreeNode[][] {
  return roots
    .flatMap(subtree)
    .filter(({ hit, letter }) => hit && letter !== null)
    .map((start) => runOfMisses(start).filter(({ letter }) => letter !== null));
}

/** From the start of the game down to this node. */
export function pathTo(node: TreeNode): TreeNode[] {
  return node.parent ? [...pathTo(node.parent), node] : [node];
}

export function nodeAt(roots: readonly TreeNode[], position: Position): TreeNode | undefined {
  const key = positionKey(position);
  return roots.flatMap(subtree).find((node) => positionKey(node.position) === key);
}
