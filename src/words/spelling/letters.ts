import { groupBy } from '../../collections';
import { compareText } from '../../text';

export const MAX_WORD_LENGTH = 30;
export const MAX_LETTERS = 128;

const WORD = /^\p{L}[\p{L}\p{M}]*$/u;
const ONE_UNIT_LETTERS = /^[ -\u02ff]*$/;
// Some accented letters, such as Yoruba's ẹ́, have no single code point even in NFC.
const LETTER = /.[\u0300-\u036f]*/gsu;

/** Greek's and Hebrew's forms for the end of a word. Each comes just before its ordinary letter. */
const FINAL_FORM = /[ςךםןףץ]/g;

export function withoutFinalForms(text: string): string {
  if (ONE_UNIT_LETTERS.test(text)) return text;
  return text.replace(FINAL_FORM, (form) => String.fromCharCode(form.charCodeAt(0) + 1));
}

/** The letters as they are written. */
export function spellingOf(text: string): string[] {
  return text.match(LETTER) ?? [];
}

/** The letters as they are guessed: a final form is its ordinary letter. */
export function lettersOf(text: string): string[] {
  return ONE_UNIT_LETTERS.test(text) ? text.split('') : spellingOf(withoutFinalForms(text));
}

export function normalizeWord(text: string): string {
  // Lower-cased by the general rule, İ would keep its dot as an accent.
  return text.replaceAll('İ', 'i').toLowerCase().normalize('NFC');
}

export function isWord(text: string): boolean {
  return WORD.test(text) && lettersOf(text).length <= MAX_WORD_LENGTH;
}

/** Persian's half space, and Hebrew's hyphen and apostrophes, are parts of ordinary words. */
const INNER_MARK = /(?<=\p{L})[\u200c\u05be\u05f3\u05f4]/gu;
export const JOINER = /([ '\u200c\u05be\u05f3\u05f4-])/;

export function withoutInnerMarks(text: string): string {
  return text.replace(INNER_MARK, '');
}

/** "¿Sí, claro?" as "Sí claro". */
export function withoutPunctuation(text: string): string {
  return text
    .replaceAll('’', "'")
    .replace(/[.,;:!?¿¡…"“”«»،؟。、！？]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What joins the parts of a phrase or of an entry such as e-mail. It is never guessed. */
export function isJoiner(sign: string): boolean {
  return sign === ' ' || sign === '-' || sign === "'" || (sign > '\u05bd' && JOINER.test(sign));
}

export function isJoined(text: string): boolean {
  return JOINER.test(text);
}

/** A word, or words that are joined into one answer. */
export function isEntry(text: string): boolean {
  return (
    withoutInnerMarks(text).split(/[ '-]/).every(isWord) &&
    lettersOf(text).length <= MAX_WORD_LENGTH
  );
}

export function isVowel(letter: string): boolean {
  return 'aeiou'.includes(letter.normalize('NFD').charAt(0));
}

/** Alphabetical, with an accented letter straight after its base. */
export function compareLetters(a: string, b: string): number {
  return compareText(a.normalize('NFD'), b.normalize('NFD'));
}

export function vowelsFirst(a: string, b: string): number {
  return Number(isVowel(b)) - Number(isVowel(a)) || compareLetters(a, b);
}

export function addLetters(letters: Set<string>, word: string): void {
  // An array for each word would slow the reading of a large list.
  for (const letter of ONE_UNIT_LETTERS.test(word) ? word : lettersOf(word))
    if (!isJoiner(letter)) letters.add(letter);
}

export function alphabetOf(words: readonly string[]): string[] {
  const letters = new Set<string>();
  for (const word of words) addLetters(letters, word);
  return [...letters].sort(compareLetters);
}

/** Shortest first. */
export function byLength(words: readonly string[]): Map<number, string[]> {
  const groups = groupBy(
    words,
    (word) => (ONE_UNIT_LETTERS.test(word) ? word : lettersOf(word)).length,
  );
  return new Map([...groups].sort(([a], [b]) => a - b));
}

/** Hebrew, Arabic, and the scripts between and after them. */
export function isRightToLeft(word: string): boolean {
  return /^[\u0590-\u08ff\ufb1d-\ufefc]/.test(word);
}
