import { groupBy } from '../collections';
import { InputError } from '../errors';
import { compareText } from '../text';
import { beginsPhrase, splitArticle } from './spelling/articles';
import { rowsOf, type Vocabulary } from './gloss';
import {
  isEntry,
  MAX_WORD_LENGTH,
  normalizeWord,
  withoutFinalForms,
  withoutPunctuation,
} from './spelling/letters';
import { withoutPoints } from './spelling/script';
import { vocabularyOf } from './vocabulary';

/** A row as the editor holds it. Nothing in it is ever read again, so nothing can be misread. */
export interface ListRow {
  /** What is guessed. */
  word: string;
  form: string;
  meaning: string;
  /** The stored word that it was typed over. */
  was?: string;
}

/** An edit, as what it does to the rows. So it still holds if another tab changes the list meanwhile. */
export interface RowChanges {
  /** It takes every stored row away. */
  cleared?: boolean;
  /** By `keyOfRow`. */
  removed: string[];
  added: ListRow[];
}

export function keyOfRow({ word, form, meaning }: ListRow): string {
  return `${word}\n${form}\n${meaning}`;
}

export function listRows(list: Vocabulary): ListRow[] {
  return list.words.flatMap((word) =>
    rowsOf(list, word).map(([form, meaning]) => ({ word, form, meaning })),
  );
}

/** The latest additions come first. */
export function changedRows(
  rows: readonly ListRow[],
  { cleared, removed, added }: RowChanges,
): ListRow[] {
  const gone = new Set(removed);
  return [
    ...added,
    ...(cleared ? [] : rows.filter((row) => gone.size === 0 || !gone.has(keyOfRow(row)))),
  ];
}

/** A word that comes twice keeps both meanings. */
export function listOfRows(rows: readonly ListRow[]): Required<Vocabulary> {
  const groups = groupBy(rows, ({ word }) => withoutFinalForms(word));
  const words = [...groups.values()].map(([first]) => first!.word).sort(compareText);
  return vocabularyOf(words, (word) =>
    groups.get(withoutFinalForms(word))!.map(({ form, meaning }) => [form, meaning]),
  );
}

/** Throws if it has nothing to guess. With `whole`, a first word that looks like an article is guessed too. */
export function typedRow(
  typed: string,
  meaning: string,
  whole = beginsPhrase(typed, meaning),
): ListRow {
  const form = typed.trim().normalize('NFC');
  const sign = /[\p{N}/\\()[\]{}|=–—]/u.exec(form)?.[0];
  if (sign)
    throw new InputError(`A word cannot have "${sign}" in it. Its meaning goes under Meaning.`);
  const bare = withoutPunctuation(form);
  const word = withoutPoints(normalizeWord(whole ? bare : splitArticle(bare)[1]));
  if (!isEntry(word))
    throw new InputError(`Type a word or phrase of 1 to ${MAX_WORD_LENGTH} letters.`);
  return { word, form, meaning: meaning.trim() };
}
