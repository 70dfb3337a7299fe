export function glossOf(
  { glosses = {} }: { glosses?: Record<string, string> },
  word: string,
): string | undefined {
  // "constructor" is a word too.
  return Object.hasOwn(glosses, word) ? glosses[word] : undefined;
}
