import { rowsOf, type Vocabulary } from './gloss';
import { withoutPointsIn } from './spelling/script';

export interface ListContent extends Vocabulary {
  name: string;
  /** Makes it a pair of Wordle lists, whose `words` are the answers. Empty for the shipped guesses. */
  guesses?: string[];
  /** Its words are guessed without their accents. */
  plainLetters?: boolean;
  /** What each corrected word became, so that it keeps what was learned of it. */
  respelled?: Record<string, string>;
}

function isReworded(before: Vocabulary, after: Vocabulary, word: string): boolean {
  return rowsOf(before, word).join() !== rowsOf(after, word).join();
}

/** What a newer version would do to the copy that is here. */
export function changesTo(
  stored: Vocabulary,
  shared: Vocabulary,
): Record<'added' | 'removed' | 'reworded', string[]> {
  const held = withoutPointsIn(stored);
  const [before, after] = [new Set(held.words), new Set(shared.words)];
  return {
    added: shared.words.filter((word) => !before.has(word)),
    removed: held.words.filter((word) => !after.has(word)),
    reworded: shared.words.filter((word) => before.has(word) && isReworded(held, shared, word)),
  };
}
