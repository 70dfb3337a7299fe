const SOUNDS: Record<string, string> = { a: 'spa', e: 'bed', i: 'ski', o: 'more', u: 'flu' };

/** A toki pona word by its syllables, of which the first is stressed, as in "SO-we-li". */
export function syllablesOf(word: string): string {
  const [first = word, ...rest] = word.match(/[^aeiou]?[aeiou](?:n(?![aeiou]))?/g) ?? [];
  return [first.toUpperCase(), ...rest].join('-');
}

/** Its letters that English does not sound in that one way. */
export function describeSounds(word: string): string {
  return [...new Set(word)]
    .flatMap((letter) =>
      letter === 'j' ? 'j as y' : SOUNDS[letter] ? `${letter} as in ${SOUNDS[letter]}` : [],
    )
    .join(', ');
}
