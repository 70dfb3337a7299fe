import type { Targets } from '../../../course';

/** The word that a finish card hides: the one just missed, else the least recently played. */
export function hiddenWord(
  words: readonly string[],
  { played, missed }: Targets,
  pickFresh: (words: string[]) => string,
): string {
  if (missed !== null && words.includes(missed)) return missed;
  const seen = new Set(played);
  const fresh = words.filter((word) => !seen.has(word));
  return fresh.length > 0 ? pickFresh(fresh) : played.find((word) => words.includes(word))!;
}
