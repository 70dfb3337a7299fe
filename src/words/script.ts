import { groupBy } from '../collections';
import { withoutFinalForms } from './letters';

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
