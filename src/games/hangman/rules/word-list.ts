export interface WordList {
  name: string;
  /** Sorted, lower-case and in NFC. */
  words: string[];
  glosses: Record<string, string>;
  /** A character of the sitelen pona font for each word that has one. */
  glyphs?: Record<string, string>;
  /** Where the glosses come from. */
  glossNote?: string;
}

export function glyphOf({ glyphs = {} }: WordList, word: string): string | undefined {
  return Object.hasOwn(glyphs, word) ? glyphs[word] : undefined;
}
