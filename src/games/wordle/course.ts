import { chunks } from '../../collections';
import type { Card, Course, Goal, Lesson, Unit } from '../../course';
import type { Lists } from './lists';
import { rowKey } from './score';
import { nodesUnder } from './tree';
import type { TreeNode } from './tree';

export const WORDLE_DECK = 'wordle/classic';

export const COURSES = {
  second: { hard: false, deep: false },
  deep: { hard: false, deep: true },
  'hard-second': { hard: true, deep: false },
  'hard-deep': { hard: true, deep: true },
};

export type CourseId = keyof typeof COURSES;

const SECONDS = { card: 12, lesson: 25 };
const CARDS_IN_LESSON = 6;
/** With fewer answers left, any of them is a best guess, and there is nothing to memorize. */
const MIN_DEEP_ANSWERS = 3;
/** Today groups the opener's colourings by how common they are. A group starts at each rank. */
const UNIT_STARTS = [0, 5, 17, 35, 71];

export interface WordleCourse extends Course<TreeNode> {
  hard: boolean;
  lists: Lists;
  root: TreeNode;
  lessons: (Lesson & { stage: 'second' | 'deep'; part: number; nodes: TreeNode[] })[];
  units: (Unit & { start: number; nodes: TreeNode[] })[];
}

export function chosenCourse(setting: unknown): CourseId {
  return (Object.keys(COURSES) as CourseId[]).find((id) => id === setting) ?? 'second';
}

/** The course of the same depth for the given mode. */
export function courseInMode(id: string, hard: boolean): CourseId {
  const { deep } = COURSES[chosenCourse(id)];
  return (Object.keys(COURSES) as CourseId[]).find(
    (other) => COURSES[other].deep === deep && COURSES[other].hard === hard,
  )!;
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
  };
}

function lessonsOf(stage: 'second' | 'deep', nodes: TreeNode[]): WordleCourse['lessons'] {
  return chunks(nodes, CARDS_IN_LESSON).map((part, index) => ({
    id: `${stage}-${index + 1}`,
    seconds: SECONDS.lesson,
    stage,
    part: index + 1,
    nodes: part,
  }));
}

function unitsOf({ children }: TreeNode): WordleCourse['units'] {
  return UNIT_STARTS.map((start, index) => {
    const nodes = children.slice(start, UNIT_STARTS[index + 1]);
    return { id: String(index + 1), start, nodes };
  }).filter(({ nodes }) => nodes.length > 0);
}

/** Each answer goes with the last card on its path. */
function goalsUnder(node: TreeNode, above: string[], taught: Set<TreeNode>, unit: string): Goal[] {
  const cards = [...above, cardId(node)];
  const deeper = node.children.filter((child) => taught.has(child));
  const passing = new Set(deeper.flatMap(({ answers }) => answers));
  return [
    { words: node.answers.filter((answer) => !passing.has(answer)), cards, unit },
    ...deeper.flatMap((child) => goalsUnder(child, cards, taught, unit)),
  ];
}

export function makeCourse(id: CourseId, lists: Lists, root: TreeNode): WordleCourse {
  const { hard, deep } = COURSES[id];
  const all = nodesUnder(root);
  // A parent has more answers than its child, so this order keeps parents first.
  const deeper = all
    .filter(({ rows, answers }) => deep && rows.length > 1 && answers.length >= MIN_DEEP_ANSWERS)
    .sort((a, b) => b.answers.length - a.answers.length);
  const lessons = [...lessonsOf('second', [root, ...root.children]), ...lessonsOf('deep', deeper)];
  const parents = new Map(all.flatMap((node) => node.children.map((child) => [child, node])));
  const units = unitsOf(root);
  const taught = new Set(deeper);
  return {
    deck: WORDLE_DECK,
    id,
    hard,
    lists,
    root,
    lessons,
    units,
    cards: lessons.flatMap((lesson) =>
      lesson.nodes.map((node) => cardAt(node, parents.get(node), lesson.id)),
    ),
    goals: units.flatMap((unit) =>
      unit.nodes.flatMap((node) => goalsUnder(node, [cardId(root)], taught, unit.id)),
    ),
    shorter: deep ? (hard ? 'hard-second' : 'second') : undefined,
  };
}

export function cardsAt({ cards }: WordleCourse, nodes: readonly TreeNode[]): Card[] {
  const wanted = new Set(nodes);
  return cards.filter(({ prompt }) => wanted.has(prompt));
}

export function teaches(course: WordleCourse, node: TreeNode): boolean {
  return cardsAt(course, [node]).length > 0;
}
