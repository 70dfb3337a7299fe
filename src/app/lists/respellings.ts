import { groupBy } from '../../collections';
import { glossOf, type Vocabulary } from '../../words/gloss';
import type { ListContent } from '../../words/list-content';
import type { ListRow } from '../../words/rows';
import { withoutAccents } from '../../words/spelling/accents';
import { withoutPoints } from '../../words/spelling/script';

/** The two may differ in a run of so many letters, as recieve and receive do. */
const MOST_CHANGED = 2;

function isNear(one: string, other: string): boolean {
  const [a, b] = [withoutAccents(one), withoutAccents(other)];
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  const changed = Math.max(a.length, b.length) - start - end;
  return changed <= MOST_CHANGED && changed <= start + end;
}

/**
 * The words that a change corrects, each with what it becomes. A correction is spelled nearly as
 * the word that goes, and either has its meaning or was `typed` over it.
 */
export function respellingsIn(
  before: Vocabulary,
  after: Vocabulary,
  typed: readonly ListRow[] = [],
): Record<string, string> {
  const [old, now] = [new Set(before.words), new Set(after.words)];
  const fresh = after.words.filter((word) => !old.has(word));
  const byMeaning = groupBy(fresh, (word) => glossOf(after, word));
  const byPlainForm = groupBy(fresh, withoutAccents);
  const typedOver = new Map(typed.map(({ was, word }) => [was, word]));

  const pairs = before.words.flatMap((word) => {
    if (now.has(word)) return [];
    const meaning = glossOf(before, word);
    const corrected = [
      typedOver.get(word),
      ...(byPlainForm.get(withoutAccents(word)) ?? []),
      ...((meaning && byMeaning.get(meaning)) || []),
    ].find((other) => other !== undefined && !old.has(other) && isNear(word, other));
    return corrected === undefined ? [] : [[word, corrected] as const];
  });
  return Object.fromEntries(pairs);
}

/** All of a list's corrections, with these later ones. */
export function withRespellings(
  { respelled = {} }: ListContent,
  later: Record<string, string>,
): Record<string, string> {
  const latest = new Map(Object.entries(later));
  const earlier = Object.entries(respelled).map(
    ([was, word]) => [was, latest.get(word) ?? word] as const,
  );
  return Object.fromEntries([...earlier, ...latest]);
}

/** Each spelling that one of the guessed `words` has had, through a correction or Fold accents. */
export function formerSpellings(list: ListContent, words: readonly string[]): Map<string, string> {
  const guessed = (word: string): string =>
    withoutPoints(list.plainLetters ? withoutAccents(word) : word);
  const listed = new Set(words);
  const pairs = [
    ...Object.entries(list.respelled ?? {}),
    ...list.words.flatMap((word) => (/[^ -~]/.test(word) ? [[word, word] as const] : [])),
  ].flatMap(([was, word]) =>
    [was, withoutAccents(was)].map((each) => [each, guessed(word)] as const),
  );
  return new Map(pairs.filter(([was, word]) => !listed.has(was) && listed.has(word)));
}
