import { isRescue, type Card } from '../../../course';
import { clueFor } from '../rules/clue';
import { fitsAt } from '../rules/phrase';
import type { WordList } from '../rules/word-list';
import { parseCardId } from './card-ids';
import { isPlayableEnding, SECONDS, type Prompt } from './cards';
import { nodeAt, type TreeNode } from './tree';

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
