import { lettersOf } from '../../../words/spelling/letters';
import { fittingWords, guessedLetters, makePosition, type Position } from './position';

export const MAX_PHRASE_WORDS = 3;

/** What fits a position. */
export interface Fits {
  /** Of a phrase: the words that fit any of its slots. */
  words: string[];
  /** Of a phrase only: the words that fit each slot. Any choice of one from each is a phrase that fits. */
  slots?: string[][];
}

/** Each word of a phrase as a position of its own, in which a letter that shows elsewhere has missed. */
export function slotPositions(position: Position): Position[] {
  const guessed = [...guessedLetters(position)];
  return position.pattern.split(' ').map((pattern) =>
    makePosition(
      pattern,
      guessed.filter((letter) => !lettersOf(pattern).includes(letter)),
    ),
  );
}

/** An entry of the list, such as buenos días, is matched before any phrase. */
export function fitsAt(list: readonly string[], position: Position): Fits {
  const entries = fittingWords(list, position);
  if (entries.length > 0 || !position.pattern.includes(' ')) return { words: entries };
  const slots = slotPositions(position).map((slot) => fittingWords(list, slot));
  return slots.some(({ length }) => length === 0)
    ? { words: [] }
    : { words: [...new Set(slots.flat())], slots };
}
