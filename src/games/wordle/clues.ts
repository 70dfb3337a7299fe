import { faultOfSpelling, WORD_LENGTH, type Lists, type WordFault } from './lists';
import { ABSENT, answersLeft, IN_PLACE, isWin, MAX_GUESSES, score, type Row } from './score';

export type RowsFault =
  | { fault: 'too-many-rows' }
  | { fault: 'bad-word'; index: number; cause: WordFault }
  | { fault: 'after-win' | 'impossible-row'; index: number; word: string }
  /** `earlier` is -1 if no single row above is to blame. */
  | { fault: 'clash'; index: number; word: string; earlier: number };

/** Whether any five letters at all give these colours. */
function isPossible(rows: readonly Row[]): boolean {
  // One sign stands for every letter that no row has guessed.
  const letters = new Set([
    '?',
    ...rows.flatMap(({ word, colours }) =>
      [...word].filter((_, place) => colours[place] !== ABSENT),
    ),
  ]);
  const suits = (letter: string, place: number): boolean =>
    rows.every(({ word, colours }) => (word[place] === letter) === (colours[place] === IN_PLACE));
  const completes = (start: string): boolean =>
    start.length === WORD_LENGTH
      ? answersLeft([start], rows).length > 0
      : [...letters].some((letter) => suits(letter, start.length) && completes(start + letter));
  return letters.size <= WORD_LENGTH + 1 && completes('');
}

/** Why no game can have these rows, whatever its word lists, from the first row at fault. */
export function faultOfRows(rows: readonly Row[]): RowsFault | undefined {
  if (rows.length > MAX_GUESSES) return { fault: 'too-many-rows' };
  for (const [index, row] of rows.entries()) {
    const { word } = row;
    const cause = faultOfSpelling(word);
    if (cause) return { fault: 'bad-word', index, cause };
    const above = rows.slice(0, index);
    if (above.some(isWin)) return { fault: 'after-win', index, word };
    if (isPossible([...above, row])) continue;
    if (!isPossible([row])) return { fault: 'impossible-row', index, word };
    return {
      fault: 'clash',
      index,
      word,
      earlier: above.findIndex((other) => !isPossible([other, row])),
    };
  }
  return undefined;
}

/** The words that a game's answer is taken from. */
export interface Pool {
  words: string[];
  /** The listed answers would not do, so it has every allowed word. */
  widened: boolean;
}

/** The listed answers, unless none fits the rows, or the game's `answer` is not one of them. */
export function poolFor(
  { answers, guesses }: Lists,
  rows: readonly Row[],
  answer = rows.find(isWin)?.word,
): Pool {
  const listed =
    answer === undefined ? answersLeft(answers, rows).length > 0 : answers.includes(answer);
  if (listed) return { words: answers, widened: false };
  return { words: [...new Set([...guesses, ...(answer ? [answer] : [])])], widened: true };
}

export function rowsOf(guesses: readonly string[], answer: string): Row[] {
  return guesses.map((word) => ({ word, colours: score(word, answer) }));
}

export function resultOf(rows: readonly Row[]): 'won' | 'lost' | null {
  return rows.some(isWin) ? 'won' : rows.length >= MAX_GUESSES ? 'lost' : null;
}
