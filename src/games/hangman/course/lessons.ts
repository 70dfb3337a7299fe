import { sumBy } from '../../../collections';
import type { Lesson, Unit } from '../../../course';
import { lengthOf, positionKey } from '../rules/position';
import { runOfMisses, subtree } from './tree';
import type { TreeNode } from './tree';

export const OPENINGS_LESSON = 'openings';

/** A branch with more letter cards than this hands its larger parts to lessons of their own. */
const MAX_LESSON_CARDS = 6;
/** The longest words share one row of Today while they are at most this share of the list. */
const LAST_UNIT_SHARE = 0.15;

export interface HangmanLesson extends Lesson {
  /** Its positions and endings, parents first. Empty for the openings. */
  nodes: TreeNode[];
}

export interface HangmanUnit extends Unit {
  roots: TreeNode[];
}

function countLetterCards(node: TreeNode): number {
  return subtree(node).filter(({ letter }) => letter !== null).length;
}

export function splitIntoLessons(root: TreeNode): HangmanLesson[] {
  const handedOver =
    countLetterCards(root) <= MAX_LESSON_CARDS
      ? []
      : runOfMisses(root)
          .flatMap(({ children }) => children)
          .filter((child) => child.hit && countLetterCards(child) > 1);
  const elsewhere = new Set(handedOver.flatMap(subtree));
  const { position } = root;
  const lesson = {
    id: positionKey(position),
    nodes: subtree(root).filter((node) => !elsewhere.has(node)),
  };
  return [lesson, ...handedOver.flatMap(splitIntoLessons)];
}

export function groupIntoUnits(roots: readonly TreeNode[]): HangmanUnit[] {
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
