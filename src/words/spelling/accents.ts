import { groupBy } from '../../collections';
import { rowsOf, type Vocabulary } from '../gloss';
import { normalizeWord, spellingOf, withoutPunctuation } from './letters';
import { withoutPoints } from './script';
import { vocabularyOf } from '../vocabulary';

export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/** The word within its form, which it ends: "año" in "el Año", even if it is guessed as "ano". */
export function spellingIn(form: string, word: string): string {
  return spellingOf(withoutPoints(normalizeWord(withoutPunctuation(form))))
    .slice(-spellingOf(word).length)
    .join('');
}

/** A word or phrase with the accents that its list gave it, and no article. */
export function spelledAs(list: Vocabulary, answer: string): string {
  const spell = (word: string): string => spellingIn(rowsOf(list, word)[0]![0], word);
  return list.words.includes(answer) ? spell(answer) : answer.split(' ').map(spell).join(' ');
}

/** The same rows, each filed under the word that `wordOf` gives it. */
function regrouped(
  list: Vocabulary,
  wordOf: (word: string, form: string) => string,
): Required<Vocabulary> {
  const rows = list.words.flatMap((word) =>
    rowsOf(list, word).map((row) => ({ word: wordOf(word, row[0]), row })),
  );
  const groups = groupBy(rows, ({ word }) => word);
  return vocabularyOf([...groups.keys()].sort(), (word) => groups.get(word)!.map(({ row }) => row));
}

/** The words as they are guessed. Their forms keep the accents. */
export function folded(list: Vocabulary): Required<Vocabulary> {
  return regrouped(list, withoutAccents);
}

/** The words as they are stored, with the accents of their forms. */
export function unfolded(list: Vocabulary): Required<Vocabulary> {
  return regrouped(list, (word, form) => spellingIn(form, word));
}
