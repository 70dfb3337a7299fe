import { groupBy } from '../collections';
import type { Row, Vocabulary } from './gloss';

export const MAX_GLOSS = 200;

export function oneLine(text: string, limit: number): string {
  const line = text
    .slice(0, 2 * limit)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…` : line;
}

/** A meaning is left out only if each of its senses is there already, whole. */
function meaningOf(rows: readonly Row[]): string {
  if (rows.length === 1) return oneLine(rows[0]![1], MAX_GLOSS);
  const senses = new Set(['']);
  const adds = (meaning: string): boolean => {
    const before = senses.size;
    for (const sense of meaning.split(/[;,]/)) senses.add(sense.trim());
    return senses.size > before;
  };
  const meanings = rows.map(([, meaning]) => meaning).filter(adds);
  return oneLine(meanings.join('; '), MAX_GLOSS);
}

/** One row for each form, with all its meanings. */
export function joinedByForm(rows: Row[]): Row[] {
  if (rows.length === 1) return rows;
  return [...groupBy(rows, ([form]) => form)].map(([form, same]) => [form, meaningOf(same)]);
}

/** Each row once. A form with no meaning adds nothing to the same form with one. */
function distinctRows(given: readonly Row[]): Row[] {
  const rows = given.map(([form, meaning]): Row => [form, meaning && oneLine(meaning, MAX_GLOSS)]);
  if (rows.length === 1) return rows;
  const explained = new Set(rows.flatMap(([form, meaning]) => (meaning ? form : [])));
  const telling = rows.filter(([form, meaning]) => meaning || !explained.has(form));
  return [...new Map(telling.map((row) => [row.join('\n'), row])).values()];
}

/** A word that has several rows keeps them all, and its gloss has all their meanings. */
export function vocabularyOf(
  words: string[],
  rowsFor: (word: string) => Row[],
): Required<Vocabulary> {
  const list: Required<Vocabulary> = { words, glosses: {}, written: {} };
  for (const word of words) {
    const rows = distinctRows(rowsFor(word));
    if (rows.some(([, meaning]) => meaning)) list.glosses[word] = meaningOf(rows);
    if (rows.length > 1 || rows[0]![0] !== word) list.written[word] = rows;
  }
  return list;
}
