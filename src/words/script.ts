import { groupBy } from '../collections';
import { rowsOf, type Vocabulary } from './gloss';
import { withoutFinalForms } from './letters';
import { vocabularyOf } from './vocabulary';

/** For tiles: the last letter in its final form, if it has one. */
export function asWritten(letters: readonly string[]): string[] {
  return letters.map((letter, place) => {
    const form = String.fromCharCode(letter.charCodeAt(0) - 1);
    return place > 0 && place === letters.length - 1 && withoutFinalForms(form) === letter
      ? form
      : letter;
  });
}

/** The words, but for any that only a final form tells from an earlier one. No guess could. */
export function distinctWords(words: readonly string[]): string[] {
  return [...groupBy(words, withoutFinalForms).values()].map(([first]) => first!);
}

/** The optional vowel points of Hebrew and Arabic, and Arabic's stretching stroke. Nobody guesses these. */
const POINTS = /(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]|\u0640/gu;

export function withoutPoints(text: string): string {
  return text.replace(POINTS, '');
}

/** Words that only their points told apart become one, with both meanings. */
export function withoutPointsIn(list: Vocabulary): Vocabulary {
  if (!list.words.some((word) => withoutPoints(word) !== word)) return list;
  const bare = groupBy(list.words, withoutPoints);
  return vocabularyOf([...bare.keys()], (word) =>
    bare.get(word)!.flatMap((pointed) => rowsOf(list, pointed)),
  );
}
