import { spellingIn } from './spelling/accents';
import { beginsPhrase } from './spelling/articles';
import { readEntry } from './entry';
import type { Row, Vocabulary } from './gloss';
import type { Layout } from './layout/layout';
import { addLetters, compareLetters, withoutFinalForms } from './spelling/letters';
import { checkCounts } from './limits';
import { SOUND } from './markup';
import type { Skipped, SkipReason } from './skipped';
import { firstWordOf, type ListStyle } from './style';
import { filled, type Table } from './table';
import { joinedByForm, oneLine, vocabularyOf } from './vocabulary';

const EXAMPLES = 5;
const MAX_EXAMPLE = 40;
/** A meaning is cut short anyway. */
const MAX_ROWS_OF_WORD = 100;
/** Entries with signs in them that are looked at for what is in `Noticed`. */
const MAX_EXAMINED = 5000;

/** "Sí, claro" is one phrase, where "go, went" and "Haus, Häuser" are forms. */
const SENTENCE_WITH_COMMA = /^[¿¡]?\p{Lu}[^,]*, (?!(?:der|die|das)\b)\p{Ll}[^,]*$/u;

/** The first entry of each kind that its owner may want to read another way. */
export type Noticed = Partial<Record<'articles' | 'keepPhrases' | 'allForms' | 'question', string>>;

/** Its words are sorted, lower-case and in NFC, each once. */
export interface Collected extends Required<Vocabulary> {
  alphabet: string[];
  duplicates: number;
  noticed: Noticed;
  skipped: Skipped[];
}

export function entriesIn(cells: string[], { column }: Layout): string[] {
  // In running text, a full stop ends the last word.
  return column === 'all'
    ? cells.map((cell) => cell.replace(/(?<=\p{L})\.\s*$/u, ''))
    : [cells[column] ?? ''];
}

function withoutSound(cell: string): string {
  return cell.replace(SOUND, '');
}

function meaningIn(cells: string[], { meaning, meaningRunsOn }: Layout, spaced: boolean): string {
  if (meaning === undefined) return '';
  const text =
    spaced || meaningRunsOn
      ? filled(cells.slice(meaning).map(withoutSound)).join(spaced ? ' ' : ', ')
      : withoutSound(cells[meaning] ?? '');
  return text.trim();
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
    return table.edited ? rows : joinedByForm(rows);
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
  const isWhole = (cell: string, meaning: string): boolean => {
    if (!style.keepPhrases || table.edited || !cell.includes(' ')) return false;
    if (SENTENCE_WITH_COMMA.test(cell) && meaning.includes(', ')) return true;
    return (
      !!style.usualArticles &&
      !style.usualArticles.includes(firstWordOf(cell)) &&
      beginsPhrase(cell, meaning)
    );
  };
  const take = (cell: string, meaning: string): void => {
    const entry = readEntry(isWhole(cell, meaning) ? `"${cell.trim()}"` : cell, style);
    if (!entry) return;
    if (examined < MAX_EXAMINED && /\P{L}/u.test(cell)) {
      examined++;
      for (const kind of ['articles', 'keepPhrases'] as const)
        if (readEntry(cell, { ...style, [kind]: !style[kind] })?.word !== entry.word)
          notice(kind, cell);
      if (entry.word && /^[^¿]*\p{L}\?$/u.test(cell)) notice('question', cell);
    }
    if (!entry.skip) return add(entry.word, entry.form, meaning);
    const parts = meaning ? cell.split(/[,/]/, EXAMPLES + 1) : [];
    if (parts.length < 2 || !parts.every((part) => readEntry(part, style)?.word))
      return skip(entry.skip, cell);
    notice('allForms', cell);
    for (const part of style.allForms ? parts : [parts[0]!]) take(part, meaning);
  };

  table.eachRow((cells) => {
    if (row++ < layout.headingRows || isIndexLetter(cells, layout))
      skip('heading', cells.join(' '));
    else if (layout.column === 'all') for (const cell of entriesIn(cells, layout)) take(cell, '');
    else take(cells[layout.column] ?? '', meaningIn(cells, layout, !!table.flat));
    return true;
  });
  return {
    ...vocabularyOf(words.filter((_, at) => saysMore(at)).sort(), rowsOf),
    words: words.toSorted(),
    alphabet: [...letters].sort(compareLetters),
    duplicates,
    noticed,
    skipped: [...skipped.values()],
  };
}
