import { groupBy } from '../collections';
import { glossOf } from './gloss';
import type { ListContent } from './join-edits';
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

/** The optional vowel points of Hebrew and Arabic, and Arabic's stretching stroke. Nobody guesses these. */
const POINTS = /(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]|\u0640/gu;

export function withoutPoints(text: string): string {
  return text.replace(POINTS, '');
}

/** Words that only their points told apart become one, with both meanings. */
export function withoutPointsIn({ words, glosses = {} }: Pick<ListContent, 'words' | 'glosses'>): {
  words: string[];
  glosses: Record<string, string>;
} {
  if (!words.some((word) => withoutPoints(word) !== word)) return { words, glosses };
  const bare = groupBy(words, withoutPoints);
  const meanings = [...bare].map(
    ([word, pointed]) =>
      [word, pointed.flatMap((one) => glossOf({ glosses }, one) ?? []).join('; ')] as const,
  );
  return {
    words: [...bare.keys()],
    glosses: Object.fromEntries(meanings.filter(([, meaning]) => meaning)),
  };
}
