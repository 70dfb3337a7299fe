import type { Card, Course, Goal, Targets } from '../../../course';
import { alphabetOf } from '../../../words/letters';
import { hasBlank, mistakesOf, positionKey } from '../rules/position';
import type { WordList } from '../rules/word-list';
import type { Strategy } from '../strategies/strategy';
import { groupIntoUnits, OPENINGS_LESSON, splitIntoLessons } from './lessons';
import type { HangmanLesson, HangmanUnit } from './lessons';
import { growTrees, subtree } from './tree';
import type { TreeNode } from './tree';

export const TOKI_PONA_DECK = 'hangman/toki-pona';

export type Prompt =
  | { kind: 'letter'; node: TreeNode; letter: string }
  | { kind: 'finish'; node: TreeNode; endings: TreeNode[] };

export interface HangmanCourse extends Course<Prompt> {
  lessons: HangmanLesson[];
  units: HangmanUnit[];
  list: WordList;
  alphabet: string[];
  lives: number;
  strategy: Strategy;
  roots: TreeNode[];
}

function letterCardId({ position, letter }: TreeNode): string {
  return `letter:${positionKey(position)}=${letter}`;
}

/** The letter is part of the id, because another letter would lead to other endings. */
function finishCardId({ position, letter }: TreeNode): string {
  return `finish:${positionKey(position)}${letter === null ? '' : `+${letter}`}`;
}

function isPlayableEnding({ letter, position }: TreeNode, lives: number): boolean {
  return letter === null && hasBlank(position) && mistakesOf(position) < lives;
}

function letterCard(node: TreeNode, lesson: string): Card<Prompt>[] {
  const { letter, parent } = node;
  if (letter === null) return [];
  return [
    {
      id: letterCardId(node),
      parent: parent && letterCardId(parent),
      lesson,
      prompt: { kind: 'letter', node, letter },
      answer: letter,
    },
  ];
}

/** For the endings under a letter card, or for a whole length that has none. */
function finishCard(node: TreeNode, lesson: string, lives: number): Card<Prompt>[] {
  const candidates = node.letter === null && !node.parent ? [node] : node.children;
  const endings = candidates.filter((child) => isPlayableEnding(child, lives));
  if (endings.length === 0) return [];
  return [
    {
      id: finishCardId(node),
      parent: node.letter === null ? null : letterCardId(node),
      lesson,
      prompt: { kind: 'finish', node, endings },
      answer: null,
      vocabulary: true,
    },
  ];
}

function goalOf(ending: TreeNode, unit: string, lives: number): Goal {
  const cards = isPlayableEnding(ending, lives) ? [finishCardId(ending.parent ?? ending)] : [];
  for (let node = ending.parent; node; node = node.parent) cards.unshift(letterCardId(node));
  return { words: ending.words, cards, unit };
}

export function makeCourse(deck: string, list: WordList, strategy: Strategy): HangmanCourse {
  const { id, lives } = strategy;
  const roots = growTrees(list.words, strategy);
  const lessons = roots.flatMap(splitIntoLessons);
  const units = groupIntoUnits(roots);
  const unlettered = roots.filter(({ letter }) => letter === null);
  const cards = [
    ...roots.flatMap((root) => letterCard(root, OPENINGS_LESSON)),
    ...unlettered.flatMap((root) => finishCard(root, OPENINGS_LESSON, lives)),
    ...lessons.flatMap((lesson) => {
      const nodes = lesson.nodes.filter(({ letter }) => letter !== null);
      return [
        ...nodes.flatMap((node) => (node.parent ? letterCard(node, lesson.id) : [])),
        ...nodes.flatMap((node) => finishCard(node, lesson.id, lives)),
      ];
    }),
  ];
  const goals = units.flatMap((unit) =>
    unit.roots
      .flatMap(subtree)
      .filter(({ letter }) => letter === null)
      .map((ending) => goalOf(ending, unit.id, lives)),
  );
  return {
    deck,
    id,
    cards,
    lessons: [{ id: OPENINGS_LESSON, nodes: [] }, ...lessons],
    units,
    goals,
    shorter: id === 'essentials' ? undefined : 'essentials',
    list,
    alphabet: alphabetOf(list.words),
    lives,
    strategy,
    roots,
  };
}

/** The cards of a node and of everything under it, in teaching order. */
export function cardsUnder({ cards }: HangmanCourse, node: TreeNode): Card<Prompt>[] {
  const ids = new Set(subtree(node).flatMap((below) => [letterCardId(below), finishCardId(below)]));
  return cards.filter(({ id }) => ids.has(id));
}

/** The word that a finish card hides: the one just missed, else the least recently played. */
export function hiddenWord(
  endings: readonly TreeNode[],
  { played, missed }: Targets,
  pickFresh: (words: string[]) => string,
): string {
  const words = endings.flatMap((ending) => ending.words);
  if (missed !== null && words.includes(missed)) return missed;
  const seen = new Set(played);
  const fresh = words.filter((word) => !seen.has(word));
  return fresh.length > 0 ? pickFresh(fresh) : played.find((word) => words.includes(word))!;
}
