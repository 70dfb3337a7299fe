import type { Card, Goal } from '../../../course';
import { hasBlank, mistakesOf, positionKey } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { pathTo, type TreeNode } from './tree';

/** A longer ending would be a test of patience. */
const MAX_WORDS_ON_CARD = 8;
const SECONDS = { letter: 5, word: 5, finish: 12 };

export type Prompt =
  | { kind: 'letter'; node: TreeNode; letter: string }
  | { kind: 'words'; node: TreeNode }
  | { kind: 'finish'; node: TreeNode; endings: TreeNode[] };

function letterCardId({ position, letter }: TreeNode): string {
  return `letter:${positionKey(position)}=${letter}`;
}

/** The words are part of the id, or one that house rules add would count as learned unasked. */
function wordCardId({ position, words }: TreeNode): string {
  return `words:${position.pattern}=${words.join()}`;
}

/** The letter is part of the id, because another letter would lead to other endings. */
function finishCardId({ position, letter }: TreeNode): string {
  return `finish:${positionKey(position)}${letter === null ? '' : `+${letter}`}`;
}

function isPlayableEnding({ letter, position }: TreeNode, lives: number): boolean {
  return letter === null && hasBlank(position) && mistakesOf(position) < lives;
}

function isShort({ words }: TreeNode): boolean {
  return words.length <= MAX_WORDS_ON_CARD;
}

export function letterCard(node: TreeNode, lesson: string): Card<Prompt>[] {
  const { letter, parent } = node;
  if (letter === null) return [];
  const prompt = { kind: 'letter', node, letter } as const;
  return [
    {
      id: letterCardId(node),
      parent: parent && letterCardId(parent),
      lesson,
      prompt,
      answer: letter,
      seconds: SECONDS.letter,
    },
  ];
}

/** The endings under a letter card, or a whole length that has none. */
function endingsAt(node: TreeNode, lives: number): TreeNode[] {
  const candidates = node.letter === null && !node.parent ? [node] : node.children;
  return candidates.filter((child) => isPlayableEnding(child, lives));
}

function wordCard(node: TreeNode, lesson: string): Card<Prompt> {
  return {
    id: wordCardId(node),
    parent: node.parent && letterCardId(node.parent),
    lesson,
    prompt: { kind: 'words', node },
    answer: null,
    seconds: SECONDS.word * node.words.length,
    selfTaught: true,
  };
}

function finishCard(node: TreeNode, endings: TreeNode[], lesson: string): Card<Prompt> {
  return {
    id: finishCardId(node),
    parent: node.letter === null ? null : letterCardId(node),
    lesson,
    prompt: { kind: 'finish', node, endings },
    answer: null,
    seconds: SECONDS.finish,
    selfTaught: true,
  };
}

/** A word card for each short ending at this node, and one finish card for the long ones. */
export function endingCards(
  node: TreeNode,
  lesson: string,
  lives: number,
  list: WordList,
): Card<Prompt>[] {
  const endings = endingsAt(node, lives).filter(({ words }) => pickable(list, words).length > 0);
  const long = endings.filter((ending) => !isShort(ending));
  return [
    ...endings.filter(isShort).map((ending) => wordCard(ending, lesson)),
    ...(long.length > 0 ? [finishCard(node, long, lesson)] : []),
  ];
}

export function goalOf(ending: TreeNode, unit: string, lives: number, list: WordList): Goal {
  const { words, position, parent } = ending;
  const cards = parent ? pathTo(parent).map(letterCardId) : [];
  if (!hasBlank(position) || pickable(list, words).length === 0) return { words, cards, unit };
  if (!isPlayableEnding(ending, lives)) return { words, cards, unit, unnamed: true };
  if (isShort(ending)) return { words, cards: [...cards, wordCardId(ending)], unit };
  return { words, cards: [...cards, finishCardId(parent ?? ending)], unit, unnamed: true };
}
