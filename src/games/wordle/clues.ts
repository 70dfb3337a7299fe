import { faultOfWord } from './lists';
import type { Lists } from './lists';
import { answersLeft, isWin, MAX_GUESSES, score } from './score';
import type { Row } from './score';

/** Why no game can have these rows, naming the first row at fault. */
export function faultOfRows(lists: Lists, rows: readonly Row[]): string | undefined {
  if (rows.length > MAX_GUESSES) return `A game has at most ${MAX_GUESSES} guesses.`;
  let { answers } = lists;
  for (const [index, row] of rows.entries()) {
    const name = `Row ${index + 1} (${row.word})`;
    const fault = faultOfWord(lists, row.word);
    if (fault) return `Row ${index + 1}: ${fault}`;
    if (index > 0 && isWin(rows[index - 1]!)) return `${name} comes after the game was won.`;
    answers = answersLeft(answers, [row]);
    if (answers.length > 0) continue;

    const alone = answersLeft(lists.answers, [row]);
    if (alone.length === 0) return `${name}: no answer gives these colours.`;
    const clash = rows
      .slice(0, index)
      .findIndex((earlier) => answersLeft(alone, [earlier]).length === 0);
    return `${name}: no answer fits both it and ${clash < 0 ? 'the rows above' : `row ${clash + 1}`}.`;
  }
  return undefined;
}

export function rowsOf(guesses: readonly string[], answer: string): Row[] {
  return guesses.map((word) => ({ word, colours: score(word, answer) }));
}

export function resultOf(rows: readonly Row[]): 'won' | 'lost' | null {
  return rows.some(isWin) ? 'won' : rows.length >= MAX_GUESSES ? 'lost' : null;
}
