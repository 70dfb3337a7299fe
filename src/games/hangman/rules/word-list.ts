export interface WordList {
  name: string;
  /** Sorted, lower-case and in NFC. */
  words: string[];
  glosses: Record<string, string>;
  /** Where the glosses come from, to be shown beside them. */
  glossNote?: string;
}

export function glossOf({ glosses }: WordList, word: string): string | undefined {
  // "constructor" is a word too.
  return Object.hasOwn(glosses, word) ? glosses[word] : undefined;
}
