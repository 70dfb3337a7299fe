import { isJoiner, lettersOf } from '../../../words/spelling/letters';
import { BLANK, guessedLetters, hasLetter, type Position } from '../rules/position';

export type FillFlaw =
  | { flaw: 'unlisted' }
  | { flaw: 'other-meaning'; meaning: string | undefined }
  | { flaw: 'missed-letter'; letter: string }
  | { flaw: 'other-pattern'; pattern: string };

/** The pattern with these letters in its blanks, from the first on. */
export function fillBlanks({ pattern }: Position, typed: readonly string[]): string[] {
  let next = 0;
  return lettersOf(pattern).map((shown) => (shown === BLANK ? (typed[next++] ?? BLANK) : shown));
}

/** Why a word made by filling the blanks does not fit, if it does not. */
export function flawOfFill(
  word: string,
  position: Position,
  list: readonly string[],
): FillFlaw | undefined {
  if (!list.includes(word)) return { flaw: 'unlisted' };
  const letter = lettersOf(position.missed).find((missed) => hasLetter(word, missed));
  if (letter) return { flaw: 'missed-letter', letter };
  const guessed = guessedLetters(position);
  const pattern = lettersOf(word)
    .map((spelled) => (guessed.has(spelled) || isJoiner(spelled) ? spelled : BLANK))
    .join('');
  return pattern === position.pattern ? undefined : { flaw: 'other-pattern', pattern };
}
