import type { HangmanCourse } from './course';
import type { HangmanLesson } from './lessons';
import { orderAt, runOfMisses, type TreeNode } from './tree';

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

const pairsByCourse = new WeakMap<HangmanCourse, TreeNode[][]>();

/** The starts of the chains that lessons set side by side. */
function lookAlikePairs(course: HangmanCourse): TreeNode[][] {
  const pairs =
    pairsByCourse.get(course) ??
    course.lessons.flatMap((lesson) => {
      const other = lookAlikeOf(course, lesson);
      return other ? [[chainStart(lesson.walk[0]!), other]] : [];
    });
  pairsByCourse.set(course, pairs);
  return pairs;
}

/** The positions of look-alike chains at which the same letters of the chain have missed. */
export function lookAlikesAt(course: HangmanCourse, node: TreeNode): TreeNode[] {
  const start = chainStart(node);
  const depth = runOfMisses(start).indexOf(node);
  const missed = (chain: TreeNode): string => orderAt(chain).slice(0, depth).sort().join();
  return lookAlikePairs(course)
    .filter((pair) => pair.includes(start))
    .flat()
    .filter((other) => other !== start && missed(other) === missed(start))
    .flatMap((other) => runOfMisses(other)[depth] ?? []);
}
