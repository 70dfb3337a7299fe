import { lettersOf } from '../../../words/spelling/letters';

/** The words that differ from this one in one place. */
export function neighboursOf(word: string, words: readonly string[]): string[] {
  const letters = lettersOf(word);
  return words.filter((other) => {
    const others = lettersOf(other);
    return (
      others.length === letters.length &&
      others.filter((letter, place) => letter !== letters[place]).length === 1
    );
  });
}
