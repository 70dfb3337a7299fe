export const EDITOR_HEADER = 'word – meaning';

/** A list as text to edit. The header keeps the reader from taking its first word for one. */
export function writeWordList(
  words: readonly string[],
  glosses: Record<string, string> = {},
): string {
  const lines = words.map((word) =>
    Object.hasOwn(glosses, word) ? `${word} – ${glosses[word]}` : word,
  );
  return `${EDITOR_HEADER}\n${lines.join('\n')}\n`;
}
