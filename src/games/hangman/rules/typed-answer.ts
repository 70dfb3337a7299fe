import { spellingIn } from '../../../words/spelling/accents';
import { rowsOf } from '../../../words/gloss';
import { normalizeWord } from '../../../words/spelling/letters';
import { withoutPoints } from '../../../words/spelling/script';
import type { WordList } from './word-list';

function tidy(text: string): string {
  return withoutPoints(normalizeWord(text))
    .replaceAll('’', "'")
    .replace(/[\s/]+/g, ' ');
}

/** Each way in which the app shows a word: "el pingüino" and "pingüino" for pinguino. */
export function waysToType(list: WordList, word: string): string[] {
  return [word, ...rowsOf(list, word).flatMap(([form]) => [tidy(form), spellingIn(form, word)])];
}

/** Typed text in the form that is compared with `waysToType`. A last space stays, as a word may follow. */
export function asTyped(text: string): string {
  return tidy(text).trimStart();
}

/** The word or phrase that was typed, in its list's own words. A word that the list lacks stays as it is. */
export function answerTyped(list: WordList, text: string): string {
  const wordFor = (typed: string): string | undefined =>
    list.words.includes(typed)
      ? typed
      : Object.keys(list.written ?? {}).find((word) => waysToType(list, word).includes(typed));
  const whole = tidy(text).trim();
  const entry = wordFor(whole);
  if (entry) return entry;
  const [parts, words] = [whole.split(' '), [] as string[]];
  while (parts.length > 0) {
    const withArticle = parts.length > 1 && wordFor(parts.slice(0, 2).join(' '));
    const [first] = parts.splice(0, withArticle ? 2 : 1) as [string];
    words.push(withArticle || (wordFor(first) ?? first));
  }
  return words.join(' ');
}
