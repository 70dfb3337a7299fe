import { chunks } from '../../collections';
import type { Card, Course, Goal, Lesson } from '../../course';
import { hashText } from '../../text';
import { idOf, specOf, WORDLE_DECK } from './course-id';
import type { Lists } from './lists';
import { ELSEWHERE, IN_PLACE, MAX_GUESSES, rowKey } from './score';
import { nodesUnder, type TreeNode } from './tree';

const SECONDS = { card: 12, lesson: 25 };
const CARDS_IN_LESSON = 6;
/** With fewer answers left, any of them is a best guess, and there is nothing to memorize. */
const MIN_DEEP_ANSWERS = 3;
/** Explore groups the opener's colourings by what they show. Their numbers from 1 are their ids. */
const SIGHTS = ['all-grey', 'one-yellow', 'more-yellows', 'one-green', 'more-greens'] as const;

export type Sight = (typeof SIGHTS)[number];

/** Where a course's tree comes from. */
export interface Origin {
  /** The user's own list, if the shipped ones are not in use. */
  own?: { id: string; name: string };
  /** The tree of the best opener known, in the game's mode, proven over every allowed word. */
  best?: TreeNode;
}

export interface WordleCourse extends Course<TreeNode>, Origin {
  hard: boolean;
  lists: Lists;
  root: TreeNode;
  lessons: (Lesson & { stage: 'second' | 'deep'; part: number; nodes: TreeNode[] })[];
  units: { id: string; sight: Sight; nodes: TreeNode[] }[];
}

export function isProvenTree({ root, best }: WordleCourse): boolean {
  return root === best;
}

function cardId({ rows, word }: TreeNode): string {
  return `word:${rows.map(rowKey).join()}=${word}`;
}

function cardAt(node: TreeNode, parent: TreeNode | undefined, lesson: string): Card<TreeNode> {
  const { word } = node;
  return {
    id: cardId(node),
    parent: parent ? cardId(parent) : null,
    lesson,
    prompt: node,
    answer: word,
    seconds: SECONDS.card,
    isPosition: true,
  };
}

/** Where lists can change, so does the id with the replies, so that a new one is taught before it is asked. */
function lessonsOf(
  stage: 'second' | 'deep',
  nodes: TreeNode[],
  { own }: Origin,
): WordleCourse['lessons'] {
  return chunks(nodes, CARDS_IN_LESSON).map((part, index) => ({
    id: `${stage}-${index + 1}${own === undefined ? '' : `-${hashText(part.map(cardId).join()).slice(0, 6)}`}`,
    seconds: SECONDS.lesson,
    stage,
    part: index + 1,
    nodes: part,
  }));
}

function sightOf({ rows }: TreeNode): Sight {
  const count = (colour: string): number => rows[0]!.colours.split(colour).length - 1;
  const [greens, yellows] = [count(IN_PLACE), count(ELSEWHERE)];
  return SIGHTS[greens > 0 ? 2 + Math.min(2, greens) : Math.min(2, yellows)]!;
}

function unitsOf({ children }: TreeNode): WordleCourse['units'] {
  return SIGHTS.map((sight, index) => ({
    id: String(index + 1),
    sight,
    nodes: children.filter((child) => sightOf(child) === sight),
  })).filter(({ nodes }) => nodes.length > 0);
}

/** Each answer goes with the last card on its path. */
function goalsUnder(node: TreeNode, above: string[], taught: Set<TreeNode>): Goal[] {
  const cards = [...above, cardId(node)];
  const deeper = node.children.filter((child) => taught.has(child));
  const passing = new Set(deeper.flatMap(({ answers }) => answers));
  return [
    { words: node.answers.filter((answer) => !passing.has(answer)), cards },
    ...deeper.flatMap((child) => goalsUnder(child, cards, taught)),
  ];
}

export function makeCourse(
  id: string,
  lists: Lists,
  root: TreeNode,
  origin: Origin = { best: root },
): WordleCourse {
  const spec = specOf(id);
  const { hard, deep } = spec;
  const all = nodesUnder(root);
  // A parent has more answers than its child, so this order keeps parents first.
  const deeper = all
    .filter(
      ({ rows, answers }) =>
        deep && rows.length > 1 && rows.length < MAX_GUESSES && answers.length >= MIN_DEEP_ANSWERS,
    )
    .sort((a, b) => b.answers.length - a.answers.length);
  const lessons = [
    ...lessonsOf('second', [root, ...root.children], origin),
    ...lessonsOf('deep', deeper, origin),
  ];
  const parents = new Map(all.flatMap((node) => node.children.map((child) => [child, node])));
  return {
    ...origin,
    deck: WORDLE_DECK,
    id,
    hard,
    lists,
    root,
    lessons,
    units: unitsOf(root),
    cards: lessons.flatMap((lesson) =>
      lesson.nodes.map((node) => cardAt(node, parents.get(node), lesson.id)),
    ),
    goals: goalsUnder(root, [], new Set([...root.children, ...deeper])),
    shorter: deep ? idOf({ ...spec, deep: false }) : undefined,
  };
}

export function cardsAt({ cards }: WordleCourse, nodes: readonly TreeNode[]): Card[] {
  const wanted = new Set(nodes);
  return cards.filter(({ prompt }) => wanted.has(prompt));
}

export function teaches(course: WordleCourse, node: TreeNode): boolean {
  return cardsAt(course, [node]).length > 0;
}
