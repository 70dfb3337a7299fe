import { maxBy, sumBy } from '../../../collections';
import type { Lesson } from '../../../course';
import { isJoined } from '../../../words/spelling/letters';
import { lengthOf, positionKey } from '../rules/position';
import { pathTo, runOfMisses, subtree, type TreeNode } from './tree';

/** A branch with more letter cards than this hands its larger parts to lessons of their own. */
const MAX_LESSON_CARDS = 6;
/** The longest words share one page of Explore while they are at most this share of the list. */
const LAST_UNIT_SHARE = 0.15;
const SECONDS = { lesson: 6, step: 4 };

export interface HangmanLesson extends Lesson {
  /** A branch of the tree, every length's first guess, the rule of One order, or what to do when no word comes. */
  kind: 'branch' | 'openings' | 'order' | 'last-resort';
  /** The positions that it plays through, each with its letter. */
  walk: TreeNode[];
}

/** A part of the tree that is taught in one go: its positions and endings, parents first. */
export type Part = TreeNode[];

/** Word lengths that share a page of Explore. */
export interface HangmanUnit {
  id: string;
  roots: TreeNode[];
}

function countLetterCards(node: TreeNode): number {
  return subtree(node).filter(({ letter }) => letter !== null).length;
}

export function splitIntoParts(root: TreeNode): Part[] {
  const handedOver =
    countLetterCards(root) <= MAX_LESSON_CARDS
      ? []
      : runOfMisses(root)
          .flatMap(({ children }) => children)
          .filter((child) => child.hit && countLetterCards(child) > 1);
  const elsewhere = new Set(handedOver.flatMap(subtree));
  return [
    subtree(root).filter((node) => !elsewhere.has(node)),
    ...handedOver.flatMap(splitIntoParts),
  ];
}

function lessonOf(kind: HangmanLesson['kind'], id: string, nodes: TreeNode[]): HangmanLesson {
  const walk = nodes.filter(({ letter }) => letter !== null);
  return {
    kind,
    id,
    walk,
    seconds: walk.length > 0 ? SECONDS.lesson + SECONDS.step * walk.length : 0,
  };
}

/** Each chain is played to its end before the next begins. */
export function branchLesson(part: Part): HangmanLesson {
  const chains = part.filter((node) => node.hit || node === part[0]).flatMap(runOfMisses);
  return lessonOf('branch', positionKey(part[0]!.position), chains);
}

export function openingsLesson(roots: TreeNode[]): HangmanLesson {
  return lessonOf('openings', 'openings', roots);
}

/** The longest game that the order's cards hold, and then the first place where it skips a letter. */
export function orderLesson(roots: TreeNode[], order: readonly string[]): HangmanLesson {
  const nodes = roots.flatMap(subtree).filter(({ letter }) => letter !== null);
  const longest = maxBy(nodes.map(pathTo), ({ length }) => length) ?? [];
  const skip = nodes.find((node) => skippedAt(node, order).length > 0);
  return lessonOf('order', 'order', skip && !longest.includes(skip) ? [...longest, skip] : longest);
}

export function skippedAt({ letter, parent }: TreeNode, order: readonly string[]): string[] {
  return order.slice(parent ? order.indexOf(parent.letter!) + 1 : 0, order.indexOf(letter!));
}

export const PHRASES_UNIT = 'phrases';

export function groupIntoUnits(roots: readonly TreeNode[]): HangmanUnit[] {
  const joined = roots.filter(({ position }) => isJoined(position.pattern));
  const lengths = unitsByLength(roots.slice(0, roots.length - joined.length));
  return joined.length > 0 ? [...lengths, { id: PHRASES_UNIT, roots: joined }] : lengths;
}

function unitsByLength(roots: readonly TreeNode[]): HangmanUnit[] {
  const wordsFrom = (index: number): number =>
    sumBy(roots.slice(index), ({ words }) => words.length);
  const tail = roots.findIndex((_, index) => wordsFrom(index) <= LAST_UNIT_SHARE * wordsFrom(0));
  const apart = tail < 0 ? roots.length - 1 : tail;
  return roots.slice(0, apart + 1).map((root, index) => {
    const length = lengthOf(root.position);
    const members = index < apart ? [root] : roots.slice(index);
    return { id: String(length), roots: members };
  });
}
