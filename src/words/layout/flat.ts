import { groupBy, maxBy } from '../../collections';
import { hasArticle, wordIn } from '../entry';
import { filled, isNumber } from '../table';
import { MAX_COLUMNS } from './columns';

/** The commonest number of cells in a row. The last row of wrapped text is short, so it has no say. */
export function usualWidth(rows: string[][]): number {
  const widths = rows
    .slice(0, Math.max(1, rows.length - 1))
    .map((row) => row.findLastIndex((cell) => cell.trim() !== '') + 1);
  return maxBy(groupBy(widths, Number), ([, group]) => group.length)?.[0] ?? 1;
}

/** Words with commas between, wrapped over lines, are nearly all different words. A table is not. */
export function looksFlat(rows: string[][], separator?: string): boolean {
  const cells = rows.flatMap((row) => filled(row.slice(0, MAX_COLUMNS)));
  const widest = Math.max(0, ...rows.map((row) => filled(row).length));
  const isPair =
    widest === 2 &&
    (separator !== ',' || hasArticle(cells[0]!) !== hasArticle(cells[1]!) || !cells.every(wordIn));
  if (rows.length === 1) return widest > 1 && !cells.some(isNumber) && !isPair;
  // Pairs, of which a few have a second meaning.
  if (usualWidth(rows) <= 2) return false;
  // Topics in a column of their own, each beside its first word.
  if (new Set(rows.map(([first]) => !first)).size > 1) return false;
  const even = rows.every((row) => filled(row).length === widest);
  const spaced = rows.every((row) =>
    row.slice(1).every((cell) => cell === '' || cell.startsWith(' ')),
  );
  const wide = widest > 3 || !even || spaced;
  const words = cells.map(wordIn).filter(Boolean);
  return wide && words.length >= 0.8 * cells.length && new Set(words).size >= 0.9 * words.length;
}
