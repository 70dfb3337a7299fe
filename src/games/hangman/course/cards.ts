import { isRescue, type Card, type Goal } from '../../../course';
import { clueFor } from '../rules/clue';
import { fitsAt, type Fits } from '../rules/phrase';
import { hasBlank, mistakesOf, positionKey, type Position } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { parseCardId } from './card-ids';
import { nodeAt, pathTo, type TreeNode } from './tree';

/** A longer ending would be a test of patience. */
const MAX_WORDS_ON_CARD = 8;
const SECONDS = { letter: 5, word: 5, finish: 12, rescue: 15 };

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

/** A word with no meaning to ask by is asked at a position that only it fits. */
export function forgotId(list: WordList, word: string, position: Position): string {
  return `forgot:${clueFor(list, word) ? word : `${positionKey(position)}=${word}`}`;
}

export function wordOfForgotId(id: string): string {
  const { position, answers } = parseCardId(id);
  return answers[0] ?? position.pattern;
}

/** The card that a game has left, for a position or for a word that no asked card has. */
export function rescueCard(
  id: string,
  list: WordList,
  lives: number,
  roots: readonly TreeNode[],
  teachesWords: boolean,
): Card<Prompt> | undefined {
  // Either kind takes knowing the words.
  if (!isRescue(id) || !teachesWords) return undefined;
  const { kind, position, answers } = parseCardId(id);
  const letter = nodeAt(roots, position)?.letter ?? null;
  const fits = fitsAt(list.words, position);
  const node = { position, ...fits, hit: true, letter: null, parent: null, children: [] };
  const card = { id, parent: null, lesson: '', untilMended: true, selfTaught: true };

  if (kind === 'forgot') {
    const word = wordOfForgotId(id);
    if (fits.words.join() !== word || (answers.length === 0 && !clueFor(list, word)))
      return undefined;
    const prompt = { kind, node, word } as const;
    return { ...card, prompt, answer: word, seconds: SECONDS.word, asks: [word] };
  }
  if (fits.words.length === 0 || !isPlayableEnding(node, lives)) return undefined;
  const prompt = { kind: 'rescue', node: { ...node, letter } } as const;
  return { ...card, prompt, answer: letter, seconds: SECONDS.rescue };
}

/** `ids` are those of the course's cards. */
export function goalOf(ending: TreeNode, ids: ReadonlySet<string>): Goal {
  const { words, parent } = ending;
  const last = isShort(ending) ? wordCardId(ending) : finishCardId(parent ?? ending);
  const path = parent ? pathTo(parent).map(letterCardId) : [];
  return { words, cards: ids.has(last) ? [...path, last] : path };
}
