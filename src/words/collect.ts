import { spellingIn } from './spelling/accents';
import { isBlank, isSentence, readEntry } from './entry';
import type { Row, Vocabulary } from './gloss';
import type { Layout } from './layout/layout';
import { addLetters, compareLetters, withoutFinalForms } from './spelling/letters';
import { checkCounts } from './limits';
import { SOUND, withoutMarkdown } from './markup';
import type { Skipped, SkipReason } from './skipped';
import { hasArticleIn, type ListStyle } from './style';
import { filled, hasContent, type Table } from './table';
import { joinedByForm, oneLine, vocabularyOf } from './vocabulary';

const EXAMPLES = 5;
const MAX_EXAMPLE = 40;
/** A meaning is cut short anyway. */
const MAX_ROWS_OF_WORD = 100;
/** Entries with signs in them that are looked at for what is in `Noticed`. */
const MAX_EXAMINED = 5000;

const ERROR_VALUE = /^#(ERROR.*|N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!)$/;

/** The first entry of each kind that its owner may want to read another way. */
type Kind = 'articles' | 'keepPhrases' | 'allForms' | 'question' | 'continued';
export type Noticed = Partial<Record<Kind, string>>;

/** Its words are sorted, lower-case and in NFC, each once. */
export interface Collected extends Required<Vocabulary> {
  alphabet: string[];
  duplicates: number;
  noticed: Noticed;
  skipped: Skipped[];
  /** The first entries of several words. */
  joined: string[];
}

/** Without a recording's name, or a spreadsheet's error. */
function textOf(cell = ''): string {
  return /[[#]/.test(cell) ? cell.replace(SOUND, '').replace(ERROR_VALUE, '') : cell;
}

function meaningIn(cells: string[], layout: Layout, spaced: boolean): string {
  const { column, meaning, meaningRunsOn } = layout;
  if (meaning === undefined) return '';
  if (!spaced && !meaningRunsOn) return textOf(cells[meaning]).trim();
  const parts = cells.slice(meaning, Number(column) > meaning ? Number(column) : Infinity);
  return filled(parts.map(textOf)).join(spaced ? ' ' : ', ');
}

/** A glossary's "B", above its words in b. */
function isIndexLetter(cells: string[], { meaning }: Layout): boolean {
  return meaning !== undefined && cells.length === 1 && /^\p{Lu}$/u.test(cells[0]!);
}

/** Goes through every row, and stops as soon as a limit is passed. */
export function collectWords(table: Table, layout: Layout, style: ListStyle): Collected {
  // Each word's number, by the letters that are guessed.
  const found = new Map<string, number>();
  // By that number. A first row is not made until the limits have held, so that a refusal comes soon.
  const [words, forms, meanings]: [string[], string[], string[]] = [[], [], []];
  const laterRows = new Map<number, Row[]>();
  const letters = new Set<string>();
  const skipped = new Map<SkipReason, Skipped>();
  const noticed: Noticed = {};
  const joined: string[] = [];

  /** The entry of the row above, if that gave a word. */
  let above: string | undefined;
  // Few words bring a new letter, and one test for that is quicker than a look at each.
  let unmet = /./;
  let [duplicates, examined, met, row] = [0, 0, 0, 0];

  const skip = (reason: SkipReason, cell: string): void => {
    const tally = skipped.get(reason) ?? { reason, count: 0, examples: [] };
    if (tally.count++ < EXAMPLES) tally.examples.push(oneLine(cell, MAX_EXAMPLE));
    skipped.set(reason, tally);
  };
  const notice = (kind: keyof Noticed, cell: string): void =>
    void (noticed[kind] ??= oneLine(cell, MAX_EXAMPLE));
  const saysMore = (at: number): boolean =>
    forms[at] !== words[at] || meanings[at] !== '' || laterRows.has(at);
  const rowsOf = (word: string): Row[] => {
    const at = found.get(withoutFinalForms(word))!;
    const rows: Row[] = [[forms[at]!, meanings[at]!], ...(laterRows.get(at) ?? [])];
    return table.writtenByApp ? rows : joinedByForm(rows);
  };
  const add = (word: string, form: string, meaning: string): void => {
    const key = withoutFinalForms(word);
    const known = found.get(key);
    // A lone capital would come back from a handed-out file as an index letter.
    const shown = style.shouted || form.length === 1 ? spellingIn(form, word) : form;
    if (known !== undefined) {
      const rows = laterRows.get(known) ?? [];
      if (rows.length + 1 < MAX_ROWS_OF_WORD && (shown !== word || meaning || saysMore(known)))
        laterRows.set(known, [...rows, [shown, meaning]]);
      return void duplicates++;
    }
    found.set(key, words.length);
    words.push(word);
    forms.push(shown);
    meanings.push(meaning);
    if (unmet.test(word)) {
      addLetters(letters, word);
      if (letters.size > met)
        unmet = new RegExp(`[^${[...letters].filter(({ length }) => length === 1).join('')}]`);
      met = letters.size;
    }
    checkCounts(found.size, letters.size);
  };
  const take = (cell: string, meaning: string): void => {
    const isSpaced = !table.writtenByApp && cell.includes(' ');
    const whole = isSpaced && isSentence(cell, meaning);
    const own = isSpaced
      ? { ...style, articles: !whole && hasArticleIn(style, cell, meaning) }
      : style;
    const entry = readEntry(whole ? `"${cell.trim()}"` : cell, own);
    above = entry?.word && cell;
    if (!entry) return;
    if (joined.length < MAX_EXAMINED && /\S[ '’]\S/.test(cell)) joined.push(cell.trim());
    if (examined < MAX_EXAMINED && /\P{L}/u.test(cell)) {
      examined++;
      for (const kind of ['articles', 'keepPhrases'] as const)
        if (readEntry(cell, { ...style, [kind]: !style[kind] })?.word !== entry.word)
          notice(kind, cell);
      if (entry.word && /^[^¿]*\p{L}\?$/u.test(cell)) notice('question', cell);
    }
    if (!entry.skip) return add(entry.word, entry.form, meaning);
    const parts = meaning && !whole ? withoutMarkdown(cell).split(/[,/]/, EXAMPLES + 1) : [];
    if (parts.length < 2 || !parts.every((part) => readEntry(part, style)?.word))
      return skip(entry.skip, cell);
    notice('allForms', cell);
    for (const part of style.allForms ? parts : [parts[0]!]) take(part, meaning);
  };

  const takeRow = (cells: string[], column: number): void => {
    const [cell, meaning] = [cells[column] ?? '', meaningIn(cells, layout, !!table.flat)];
    if (!isBlank(cell)) return take(cell, meaning);
    if (!above || !meaning || table.fields)
      return void (hasContent(cells) && skip('wordless', cells.join(' ')));
    notice('continued', meaning);
    take(above, meaning);
    duplicates--;
  };
  table.eachRow((cells) => {
    if (row++ < layout.headingRows || isIndexLetter(cells, layout))
      skip('heading', cells.join(' '));
    else if (layout.column === 'all') for (const cell of cells) take(cell, '');
    else takeRow(cells, layout.column);
    return true;
  }, skip);
  return {
    ...vocabularyOf(words.filter((_, at) => saysMore(at)).sort(), rowsOf),
    words: words.toSorted(),
    alphabet: [...letters].sort(compareLetters),
    duplicates,
    noticed,
    joined,
    skipped: [...skipped.values()],
  };
}
