import { hasArticle, readEntry, type EntryStyle } from './entry';
import { nameOf } from './layout/column-names';
import { MAX_COLUMNS } from './layout/columns';
import type { Layout } from './layout/layout';
import { addLetters, compareLetters, withoutFinalForms } from './letters';
import { checkCounts } from './limits';
import type { Skipped, SkipReason } from './skipped';
import { filled, type Table } from './table';
import { EDITOR_HEADER } from './write';

const EXAMPLES = 5;
const MAX_EXAMPLE = 40;
const MAX_GLOSS = 200;
/** A style is the list's if more entries than this show it. One "de facto" or "İzmir" sets none. */
const STYLE_SHARE = 0.1;

export interface Collected {
  /** Sorted, lower-case and in NFC, each once. */
  words: string[];
  glosses: Record<string, string>;
  alphabet: string[];
  duplicates: number;
  /** The first entry whose article was left off. */
  articled?: string;
  skipped: Skipped[];
}

export function oneLine(text: string, limit: number): string {
  const line = text
    .slice(0, 2 * limit)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…` : line;
}

function entriesIn(cells: string[], { column }: Layout): string[] {
  // In running text, a full stop ends the last word.
  return column === 'all'
    ? cells.map((cell) => cell.replace(/(?<=\p{L})[.!]\s*$/u, ''))
    : [cells[column] ?? ''];
}

export function styleOf(layout: Layout): EntryStyle {
  const entries = filled(
    layout.sample.flatMap((cells) => entriesIn(cells.slice(0, MAX_COLUMNS), layout)),
  );
  const isCommon = (test: (entry: string) => boolean): boolean =>
    entries.filter(test).length > STYLE_SHARE * entries.length;
  return {
    // The editor's words have lost their articles, but those that are added to them have not.
    articles:
      isCommon(hasArticle) ||
      (layout.headingRows === 1 && layout.header?.map(nameOf).join(' – ') === EDITOR_HEADER),
    senseDigits: entries.some(
      (entry) => entry.endsWith('1') && entries.includes(`${entry.slice(0, -1)}2`),
    ),
    dotlessI:
      entries.some((entry) => /[İı]/.test(entry.normalize('NFC'))) &&
      isCommon((entry) => /[İıĞğŞş]/.test(entry.normalize('NFC'))),
  };
}

function meaningIn(cells: string[], { meaning, meaningRunsOn }: Layout, spaced: boolean): string {
  if (meaning === undefined) return '';
  return (spaced || meaningRunsOn) && cells.length > meaning + 1
    ? filled(cells.slice(meaning)).join(spaced ? ' ' : ', ')
    : (cells[meaning] ?? '').trim();
}

/** A glossary's "B", above its words in b. */
function isIndexLetter(cells: string[], { meaning }: Layout): boolean {
  return meaning !== undefined && cells.length === 1 && /^\p{Lu}$/u.test(cells[0]!);
}

/** Goes through every row, and stops as soon as a limit is passed. */
export function collectWords(table: Table, layout: Layout, style: EntryStyle): Collected {
  // Each word, by the letters that are guessed, with its meanings or ''.
  const found = new Map<string, string>();
  const finalSpellings = new Map<string, string>();
  const letters = new Set<string>();
  const skipped = new Map<SkipReason, Skipped>();
  let duplicates = 0;
  let articled: string | undefined;

  const skip = (reason: SkipReason, cell: string): void => {
    const tally = skipped.get(reason) ?? { reason, count: 0, examples: [] };
    if (tally.count++ < EXAMPLES) tally.examples.push(oneLine(cell, MAX_EXAMPLE));
    skipped.set(reason, tally);
  };
  const take = (cell: string, gloss: string): void => {
    const entry = readEntry(cell, style);
    if (!entry) return;
    if ('skip' in entry) return skip(entry.skip, cell);
    const { word } = entry;
    const key = withoutFinalForms(word);
    const known = found.get(key);
    if (style.articles && !articled && cell !== word && hasArticle(cell))
      articled = oneLine(cell, MAX_EXAMPLE);
    if (!known) found.set(key, gloss);
    else if (known.length < MAX_GLOSS && !known.includes(gloss))
      found.set(key, `${known}; ${gloss}`);
    if (known !== undefined) return void duplicates++;
    if (key !== word) finalSpellings.set(key, word);
    addLetters(letters, word);
    checkCounts(found.size, letters.size);
  };

  let row = 0;
  table.eachRow((cells) => {
    if (row++ < layout.headingRows || isIndexLetter(cells, layout))
      skip('heading', cells.join(' '));
    else if (layout.column === 'all') for (const cell of entriesIn(cells, layout)) take(cell, '');
    else take(cells[layout.column] ?? '', meaningIn(cells, layout, !!table.flat));
    return true;
  });

  const entries = Array.from(found, ([key, gloss]) => ({
    word: finalSpellings.get(key) ?? key,
    gloss,
  }));
  return {
    words: entries.map(({ word }) => word).sort(),
    glosses: Object.fromEntries(
      entries
        .filter(({ gloss }) => gloss)
        .map(({ word, gloss }) => [word, oneLine(gloss, MAX_GLOSS)]),
    ),
    alphabet: [...letters].sort(compareLetters),
    duplicates,
    articled,
    skipped: [...skipped.values()],
  };
}
