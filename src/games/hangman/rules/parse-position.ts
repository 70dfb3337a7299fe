import {
  alphabetOf,
  isWord,
  lettersOf,
  normalizeWord,
  withoutFinalForms,
} from '../../../words/letters';
import {
  BLANK,
  fittingWords,
  lengthOf,
  makePosition,
  startPosition,
  type Position,
} from './position';

export type PositionFault =
  | { fault: 'no-pattern' }
  | { fault: 'foreign-letter' | 'not-a-letter' | 'shown-and-missed'; letter: string }
  | { fault: 'no-such-length'; length: number }
  | { fault: 'all-missed'; pattern: string; letters: string[] }
  /** `nearMiss` would fit, if a hit did not show every copy of its letter. */
  | { fault: 'no-such-pattern'; pattern: string; nearMiss?: string };

/** Reads a position as a person types it. Some word must fit it. */
export function parsePosition(
  patternText: string,
  missedText: string,
  words: readonly string[],
): Position | PositionFault {
  const pattern = withoutFinalForms(normalizeWord(patternText))
    .replace(/\s/g, '')
    // A phone turns three dots, or two hyphens, into one sign.
    .replaceAll('…', '...')
    .replaceAll('—', '--')
    .replace(/[.?*–-]/g, BLANK);
  const missed = lettersOf(normalizeWord(missedText).replace(/[\s,]/g, ''));
  if (!pattern) return { fault: 'no-pattern' };

  const shown = lettersOf(pattern).filter((letter) => letter !== BLANK);
  const alphabet = alphabetOf(words);
  const foreign = shown.find((letter) => !alphabet.includes(letter));
  if (foreign) return { fault: 'foreign-letter', letter: foreign };
  // A miss need not be in any word of the list: it cost a life all the same.
  const stray = missed.find((letter) => !isWord(letter));
  if (stray) return { fault: 'not-a-letter', letter: stray };
  const both = missed.find((letter) => shown.includes(letter));
  if (both) return { fault: 'shown-and-missed', letter: both };

  const position = makePosition(pattern, missed);
  return fittingWords(words, position).length > 0 ? position : whyNoneFits(position, words);
}

function whyNoneFits(position: Position, words: readonly string[]): PositionFault {
  const { pattern } = position;
  const length = lengthOf(position);
  const sameLength = fittingWords(words, startPosition(length));
  if (sameLength.length === 0) return { fault: 'no-such-length', length };

  const beforeMisses = fittingWords(sameLength, { pattern, missed: '' });
  if (beforeMisses.length > 0) {
    const inWords = alphabetOf(beforeMisses);
    const letters = lettersOf(position.missed).filter((letter) => inWords.includes(letter));
    return { fault: 'all-missed', pattern, letters };
  }

  const shown = lettersOf(pattern);
  const nearMiss = sameLength.find((word) =>
    lettersOf(word).every((letter, place) => [BLANK, letter].includes(shown[place]!)),
  );
  return { fault: 'no-such-pattern', pattern, nearMiss };
}
