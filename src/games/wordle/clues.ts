import { faultOfWord } from './lists';
import type { Lists, WordFault } from './lists';
import { answersLeft, isWin, MAX_GUESSES, score } from './score';
import type { Row } from './score';

export type RowsFault =
  | { fault: 'too-many-rows' }
  | { fault: 'bad-word'; index: number; cause: WordFault }
  | { fault: 'after-win' | 'impossible-row'; index: number; word: string }
  /** `earlier` is -1 if no single row above is to blame. */
  | { fault: 'clash'; index: number; word: string; earlier: number };

/** Why no game can have these rows, from the first row at fault. */
export function faultOfRows(lists: Lists, rows: readonly Row[]): RowsFault | undefined {
  if (rows.length > MAX_GUESSES) return { fault: 'too-many-rows' };
  let { answers } = lists;
  for (const [index, row] of rows.entries()) {
    const { word } = row;
    const cause = faultOfWord(lists, word);
    if (cause) return { fault: 'bad-word', index, cause };
    if (index > 0 && isWin(rows[index - 1]!)) return { fault: 'after-win', index, word };
    answers = answersLeft(answers, [row]);
    if (answers.length > 0) continue;

    const alone = answersLeft(lists.answers, [row]);
    if (alone.length === 0) return { fault: 'impossible-row', index, word };
    const earlier = rows
      .slice(0, index)
      .findIndex((above) => answersLeft(alone, [above]).length === 0);
    return { fault: 'clash', index, word, earlier };
  }
  return undefined;
}

export function rowsOf(guesses: readonly string[], answer: string): Row[] {
  return guesses.map((word) => ({ word, colours: score(word, answer) }));
}

export function resultOf(rows: readonly Row[]): 'won' | 'lost' | null {
  return rows.some(isWin) ? 'won' : rows.length >= MAX_GUESSES ? 'lost' : null;
}
