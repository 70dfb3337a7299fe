import { range } from '../../../collections';
import type { Card } from '../../../course';
import { lettersOf } from '../../../words/spelling/letters';
import { BLANK, type Position } from '../rules/position';
import type { Prompt } from './cards';
import type { HangmanCourse } from './course';
import type { HangmanLesson } from './lessons';
import { pathTo, runOfMisses, subtree, type TreeNode } from './tree';

/** Shorter chains are remembered without help, and are not mistaken for each other. */
export const LONG_CHAIN = 3;

/** The letters that are tried in turn at this node's pattern. One order has the one chain. */
export function chainAt({ strategy }: HangmanCourse, node: TreeNode): string[] {
  return strategy.order ?? orderAt(node);
}

/** The start of a chain from an earlier lesson that is easily taken for this lesson's own. */
export function lookAlikeOf(course: HangmanCourse, lesson: HangmanLesson): TreeNode | undefined {
  if (lesson.kind !== 'branch' || !lesson.walk[0]) return undefined;
  const chain = orderAt(lesson.walk[0]);
  return course.lessons
    .slice(0, course.lessons.indexOf(lesson))
    .flatMap(({ kind, walk }) => (kind === 'branch' ? walk.filter(({ hit }) => hit) : []))
    .findLast((node) => {
      const other = orderAt(node);
      const shared = other.filter((letter) => chain.includes(letter));
      return other[0] === chain[0] && shared.length >= LONG_CHAIN && other.join() !== chain.join();
    });
}

/** The position at which this node's chain begins. */
export function chainStart(node: TreeNode): TreeNode {
  return node.hit || !node.parent ? node : chainStart(node.parent);
}

/** Whether two boards differ by one tile, or by the place of one letter. */
export function looksLike(one: Position, other: Position): boolean {
  const [short, long] = [one, other]
    .map(({ pattern }) => lettersOf(pattern))
    .sort((a, b) => a.length - b.length) as [string[], string[]];
  if (short.length < long.length)
    return long.some(
      (_, gone) => long.filter((_, place) => place !== gone).join() === short.join(),
    );
  const changed = range(long.length).filter((place) => short[place] !== long[place]);
  if (changed.length !== 2) return changed.length === 1;
  const [from, to] = changed as [number, number];
  const isSwap = short[from] === long[to] && short[to] === long[from];
  return isSwap && [short[from], short[to]].includes(BLANK);
}

/** The cards of a node and of everything under it, in teaching order. */
export function cardsUnder({ cards }: HangmanCourse, node: TreeNode): Card<Prompt>[] {
  const nodes = new Set(subtree(node));
  return cards.filter(({ prompt }) => nodes.has(prompt.node));
}

/** The order in which to try letters at this node's pattern, such as i, u, a, o. */
export function orderAt(node: TreeNode): string[] {
  if (!node.hit && node.parent) return orderAt(node.parent);
  return runOfMisses(node).flatMap(({ letter }) => letter ?? []);
}

/** In the order in which the course plays them. */
export function missesAt(node: TreeNode): string[] {
  return pathTo(node).flatMap(({ hit, parent }) => (hit ? [] : parent!.letter!));
}
