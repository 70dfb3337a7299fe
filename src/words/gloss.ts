/** An entry as its list writes it, such as "der See", and what it means. */
export type Row = [form: string, meaning: string];

export interface Vocabulary {
  words: string[];
  glosses?: Record<string, string>;
  /** The rows of each word that has an article, capitals or more than one row. */
  written?: Record<string, Row[]>;
}

export function glossOf({ glosses = {} }: Partial<Vocabulary>, word: string): string | undefined {
  // "constructor" is a word too.
  return Object.hasOwn(glosses, word) ? glosses[word] : undefined;
}

export function rowsOf(list: Vocabulary, word: string): Row[] {
  const { written = {} } = list;
  return Object.hasOwn(written, word) ? written[word]! : [[word, glossOf(list, word) ?? '']];
}

/** As it is taught: "der See / die See" and "lake / sea". */
export function shownAs(list: Vocabulary, word: string): { form: string; meaning: string } {
  const rows = rowsOf(list, word);
  const join = (cell: 0 | 1): string =>
    [...new Set(rows.map((row) => row[cell]))].filter(Boolean).join(' / ');
  return { form: join(0), meaning: join(1) };
}
