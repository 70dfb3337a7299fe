import { hasArticle } from '../entry';
import type { LayoutChoices } from '../layout/layout';
import { firstWordOf } from '../spelling/articles';
import { isJoined } from '../spelling/letters';
import type { ListStyle } from '../style';
import { eachLine, firstRows, mapRows, type Table } from '../table';
import { FIT, fitOfMeaning, placeOfWord, type Example } from './match';

export interface Steered {
  table: Table;
  choices: LayoutChoices & ListStyle;
  /** One of `FIT`. */
  fit: number;
  /** Words with spaces between fit any example, so they rank last. Of two readings of data, the fuller wins. */
  rank: number[];
}

/** What stands between the word and its meaning on a line that has both. */
export function separatorAround(text: string, [word, meaning]: Example): string | undefined {
  let separator: string | undefined;
  eachLine(text, (line) => {
    const [first, second] = [word, meaning]
      .map((part) => ({ at: line.indexOf(part), part }))
      .sort((a, b) => a.at - b.at);
    if (first!.at >= 0) separator = line.slice(first!.at + first!.part.length, second!.at);
    return !separator;
  });
  return separator && !/\p{L}/u.test(separator) ? separator : undefined;
}

/** Of two rows that mirror each other, it keeps the one that comes in the same turn as the example's. */
function inOneDirection(table: Table, column: number, meaning: number, own: string[]): Table {
  const keyOf = (cells: string[], from = column, to = meaning): string =>
    `${cells[from]?.trim()}\n${cells[to]?.trim()}`;
  const places = new Map<string, number>();
  table.eachRow((cells) => !!places.set(keyOf(cells), places.get(keyOf(cells)) ?? places.size));
  const turnOf = (cells: string[]): number =>
    Math.sign(places.get(keyOf(cells))! - (places.get(keyOf(cells, meaning, column)) ?? NaN));
  const unwanted = -turnOf(own);
  return unwanted
    ? mapRows(table, (cells) => (turnOf(cells) === unwanted ? 'mirrored' : cells))
    : table;
}

/** The columns in which a row of this table has the example. */
export function steerTable(table: Table, example: Example): Steered | undefined {
  let best:
    { cells: string[]; column: number; meaning: number; fit: number; row: number } | undefined;
  let row = 0;
  table.eachRow((cells) => {
    const column = cells.findIndex((cell) => placeOfWord(cell, example));
    const fits =
      column < 0
        ? []
        : cells.map((cell, at) =>
            at === column
              ? 0
              : fitOfMeaning(
                  table.flat && at === column + 1 ? cells.slice(at).join(' ') : cell,
                  example,
                ),
          );
    const fit = Math.max(0, ...fits);
    if (fit > (best?.fit ?? 0)) best = { cells, column, meaning: fits.indexOf(fit), fit, row };
    row++;
    return best?.fit !== FIT.whole;
  });
  if (!best) return undefined;
  const { cells, column, meaning, fit } = best;
  const place = placeOfWord(cells[column]!, example);
  const choices = {
    column: String(column + 1),
    meaning: String(meaning + 1),
    ...(best.row === 0 && { header: false }),
    ...(hasArticle(cells[column]!) && { articles: place === 'after-article' }),
    ...(place === 'after-article' && { usualArticles: [firstWordOf(cells[column]!)] }),
    ...(isJoined(example[0].trim()) && { keepPhrases: true }),
  };
  const rows = table.fields
    ? firstRows(table, Infinity).filter((row) => row[column] && row[meaning])
    : [];
  const rank = [Number(!table.flat), rows.length, fit];
  // The example has settled whether the headings are the words, and nothing else.
  const notes = table.headings === undefined ? table.notes : [];
  return { table: { ...inOneDirection(table, column, meaning, cells), notes }, choices, fit, rank };
}
