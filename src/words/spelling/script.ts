import { groupBy } from '../../collections';
import { rowsOf, type Vocabulary } from '../gloss';
import { JOINER, lettersOf, spellingOf, withoutFinalForms } from './letters';
import { vocabularyOf } from '../vocabulary';

const HAS_FINAL_FORM = /[σכמנפצ]/;

function withFinalForm(letters: readonly string[]): string[] {
  return letters.map((letter, place) => {
    const isLast = place > 0 && place === letters.length - 1 && HAS_FINAL_FORM.test(letter);
    return isLast ? String.fromCharCode(letter.charCodeAt(0) - 1) : letter;
  });
}

/** By the usual rule, unless every one of the `words` that fits is spelled otherwise. */
function wordAsWritten(letters: string[], words: readonly string[]): string[] {
  const spellings = words
    .flatMap((entry) => entry.split(JOINER))
    .map(spellingOf)
    .filter(({ length }) => length === letters.length)
    .map((spelling) => spelling.map((letter, place) => (letters[place] === '_' ? '_' : letter)))
    .filter((shown) => withoutFinalForms(shown.join('')) === letters.join(''));
  const usual = withFinalForm(letters);
  return spellings.find((shown) => shown.join() === usual.join()) ?? spellings[0] ?? usual;
}

/** Tiles, with _ for a blank, as their words are written: some letters have a final form. */
export function asWritten(letters: readonly string[], words: readonly string[] = []): string[] {
  const text = letters.join('');
  if (!HAS_FINAL_FORM.test(text)) return [...letters];
  return text.split(JOINER).flatMap((part) => wordAsWritten(lettersOf(part), words));
}

/** The words, but for any that only a final form tells from an earlier one. No guess could. */
export function distinctWords(words: readonly string[]): string[] {
  return [...groupBy(words, withoutFinalForms).values()].map(([first]) => first!);
}

/** The optional vowel points of Hebrew and Arabic, the Quran's too, and Arabic's stretching stroke. Nobody guesses these. */
const POINTS =
  /(?=\p{M})[\u0591-\u05c7\u0610-\u061a\u064b-\u0652\u0656-\u0670\u06d6-\u06ed\u08d3-\u08ff]|\u0640/gu;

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
