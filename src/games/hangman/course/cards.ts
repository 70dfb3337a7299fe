import type { Card, Goal } from '../../../course';
import { clueFor } from '../rules/clue';
import type { Fits } from '../rules/phrase';
import { hasBlank, mistakesOf, positionKey, type Position } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { pathTo, type TreeNode } from './tree';

/** A longer ending would be a test of patience. */
const MAX_WORDS_ON_CARD = 8;
export const SECONDS = { letter: 5, word: 5, finish: 12, rescue: 15 };

export type Prompt =
  | { kind: 'letter'; node: TreeNode; letter: string }
  | { kind: 'words'; node: TreeNode }
  | { kind: 'meaning'; node: TreeNode; word: string }
  | { kind: 'rescue'; node: TreeNode & Fits }
  | { kind: 'forgot'; node: TreeNode; word: string }
  | { kind: 'row'; node: TreeNode; answer: string }
  | { kind: 'stuck'; node: TreeNode; answer: string }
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

export function isPlayableEnding({ letter, position }: TreeNode, lives: number): boolean {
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
      isPosition: true,
    },
  ];
}

/** The endings under a letter card, or a whole length that has none. */
function endingsAt(node: TreeNode): TreeNode[] {
  return (node.parent || node.letter !== null ? node.children : [node]).filter(
    ({ letter }) => letter === null,
  );
}

function wordCard(node: TreeNode, lesson: string, list: WordList): Card<Prompt> {
  const asks = pickable(list, node.words);
  return {
    id: wordCardId(node),
    parent: node.parent && letterCardId(node.parent),
    lesson,
    prompt: { kind: 'words', node },
    answer: null,
    seconds: SECONDS.word * asks.length,
    asks,
    selfTaught: true,
  };
}

export function meaningCard(node: TreeNode, word: string, lesson: string): Card<Prompt> {
  return {
    id: `meaning:${word}`,
    parent: null,
    lesson,
    prompt: { kind: 'meaning', node, word },
    answer: word,
    seconds: SECONDS.word,
    selfTaught: true,
    asks: [word],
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

/**
 * A word card for each short ending at this node, and one finish card for the long ones. Before them
 * comes a meaning card for each word that no word card asks for, or for `everyWord` with a meaning.
 */
export function endingCards(
  node: TreeNode,
  lesson: string,
  lives: number,
  list: WordList,
  everyWord: boolean,
): Card<Prompt>[] {
  const endings = endingsAt(node);
  const played = endings.filter(
    (ending) => isPlayableEnding(ending, lives) && pickable(list, ending.words).length > 0,
  );
  const [short, long] = [played.filter(isShort), played.filter((ending) => !isShort(ending))];
  return [
    ...endings
      .filter((ending) => everyWord || !short.includes(ending))
      .flatMap((ending) =>
        ending.words
          .filter((word) => clueFor(list, word))
          .map((word) => meaningCard(ending, word, lesson)),
      ),
    ...short.map((ending) => wordCard(ending, lesson, list)),
    ...(long.length > 0 ? [finishCard(node, long, lesson)] : []),
  ];
}

export function rescueId(position: Position): string {
  return `rescue:${positionKey(position)}`;
}

/** `ids` are those of the course's cards. */
export function goalOf(ending: TreeNode, ids: ReadonlySet<string>): Goal {
  const { words, parent } = ending;
  const last = isShort(ending) ? wordCardId(ending) : finishCardId(parent ?? ending);
  const path = parent ? pathTo(parent).map(letterCardId) : [];
  return { words, cards: ids.has(last) ? [...path, last] : path };
}
