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

function meaningOf(rows: readonly Row[]): string {
  const join = (known: string, [, more]: Row): string =>
    known.includes(more) ? known : `${known}${known && '; '}${more}`;
  return oneLine(rows.reduce(join, ''), MAX_GLOSS);
}

/** A word that has several rows keeps all their meanings. */
export function vocabularyOf(
  words: string[],
  rowsFor: (word: string) => Row[],
): Required<Vocabulary> {
  const list: Required<Vocabulary> = { words, glosses: {}, written: {} };
  for (const word of words) {
    const rows = rowsFor(word);
    if (rows.some(([, meaning]) => meaning)) list.glosses[word] = meaningOf(rows);
    if (rows.every(([form]) => form === word)) continue;
    const forms = rows.length === 1 && !rows[0]![1] ? null : groupBy(rows, ([form]) => form);
    list.written[word] = forms ? [...forms].map(([form, same]) => [form, meaningOf(same)]) : rows;
  }
  return list;
}
