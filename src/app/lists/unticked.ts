import { type Row, rowsOf, type Vocabulary } from '../../words/gloss';
import { vocabularyOf } from '../../words/vocabulary';

/** A list less the rows that were unticked, which go by their forms. */
export function withoutRows(list: Vocabulary, unticked: readonly string[] = []): Vocabulary {
  if (unticked.length === 0) return list;
  const kept = (word: string): Row[] =>
    rowsOf(list, word).filter(([form]) => !unticked.includes(form));
  return vocabularyOf(
    list.words.filter((word) => kept(word).length > 0),
    kept,
  );
}
