import { flawOfSpelling, WORD_LENGTH, type Lists, type WordFlaw } from './lists';
import { ABSENT, answersLeft, IN_PLACE, isWin, MAX_GUESSES, score, type Row } from './score';

export type RowsFlaw =
  | { flaw: 'too-many-rows' }
  | { flaw: 'bad-word'; index: number; cause: WordFlaw }
  | { flaw: 'after-win' | 'impossible-row'; index: number; word: string }
  /** `earlier` is -1 if no single row above is to blame. */
  | { flaw: 'clash'; index: number; word: string; earlier: number };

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

/** Why no game can have these rows, whatever its word lists, from the first row with a flaw. */
export function flawOfRows(rows: readonly Row[]): RowsFlaw | undefined {
  if (rows.length > MAX_GUESSES) return { flaw: 'too-many-rows' };
  for (const [index, row] of rows.entries()) {
    const { word } = row;
    const cause = flawOfSpelling(word);
    if (cause) return { flaw: 'bad-word', index, cause };
    const above = rows.slice(0, index);
    if (above.some(isWin)) return { flaw: 'after-win', index, word };
    if (isPossible([...above, row])) continue;
    if (!isPossible([row])) return { flaw: 'impossible-row', index, word };
    return {
      flaw: 'clash',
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
