import { range } from '../../collections';
import { isNamed, nameOf } from '../layout/column-names';
import { withoutMarkdown } from '../markup';
import { firstRows, mapRows, type Table } from '../table';

/** The row of dashes under a Markdown table's header. */
const RULED = /^(:?-+:?)?$/;

/** For each of the first header's columns, a later one's of the same name, or else the next that is left. */
function placesIn(later: string[], first: string[]): number[] {
  const named = first.map((name) =>
    name.trim() ? later.findIndex((other) => nameOf(other) === nameOf(name)) : -1,
  );
  const left = range(later.length).filter((place) => !named.includes(place));
  return named.map((place) => (place >= 0 ? place : (left.shift() ?? -1)));
}

/** Markdown's tables as one, with the columns of the first. */
export function markdownTable(table: Table): Table {
  const eachRow: Table['eachRow'] = (visit, skip) => {
    // A row is known to be a header only by the next.
    let held: string[] | undefined, first: string[] | undefined, places: number[] | undefined;
    const pass = (cells = held): boolean =>
      !cells ||
      visit(places && cells.length > 1 ? places.map((place) => cells[place] ?? '') : cells);
    let going = true;
    table.eachRow((cells) => {
      const isRuled = cells.every((cell) => RULED.test(cell.trim()));
      if (isRuled && held && first) {
        skip?.('heading', held.join(' '));
        places = placesIn(held, first);
      } else going = pass();
      if (isRuled) first ??= held;
      held = isRuled ? undefined : cells.map(withoutMarkdown);
      return going;
    }, skip);
    if (going) pass();
  };
  return { ...table, eachRow };
}

/** A translator's saved words: each row names two languages, and then has a text in each. */
export function translationsTable(table: Table): Table | undefined {
  const sample = firstRows(table, 5);
  const isSaved = (row: string[]): boolean =>
    row.length === 4 && row.slice(0, 2).every((cell) => isNamed('language', cell));
  if (sample.length < 2 || !sample.every(isSaved)) return undefined;
  const [from, to] = sample[0]!;
  const rows = mapRows(table, ([source, target, ...texts]) =>
    source === to && target === from ? texts.reverse() : texts,
  );
  return { ...rows, names: [from!, to!] };
}
