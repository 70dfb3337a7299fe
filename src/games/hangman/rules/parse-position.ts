import {
  alphabetOf,
  isJoiner,
  isWord,
  lettersOf,
  normalizeWord,
  withoutFinalForms,
} from '../../../words/spelling/letters';
import { MAX_PHRASE_WORDS, slotPositions } from './phrase';
import { BLANK, fittingWords, lengthOf, makePosition, type Position } from './position';

export type PositionFlaw =
  | { flaw: 'no-pattern' }
  | { flaw: 'foreign-letter' | 'not-a-letter' | 'shown-and-missed'; letter: string }
  | { flaw: 'too-many-words' }
  /** Each word that fits this part of a phrase has a letter that shows only in another part. */
  | { flaw: 'shown-elsewhere'; pattern: string; letters: string[] }
  | { flaw: 'no-such-length'; length: number }
  | { flaw: 'all-missed'; pattern: string; letters: string[] }
  /** `nearMiss` would fit, if a hit did not show every copy of its letter. */
  | { flaw: 'no-such-pattern'; pattern: string; nearMiss?: string };

/** A space or a slash parts two words, but a space between every two tiles does not. */
function wordsIn(typed: string): string[] {
  return typed.split('/').flatMap((part) => {
    const pieces = part.split(/\s+/).filter(Boolean);
    const isSpacedOut = pieces.length > 0 && pieces.every((piece) => lettersOf(piece).length === 1);
    return isSpacedOut ? pieces.join('') : pieces;
  });
}

/** A pattern as it must be typed. `_ _` would be one word. */
export function typedPattern({ pattern }: Position): string {
  return wordsIn(pattern).join(' ') === pattern ? pattern : pattern.replaceAll(' ', '/');
}

/** Reads a position as a person types it. Some word or phrase must fit it. */
export function parsePosition(
  patternText: string,
  missedText: string,
  words: readonly string[],
): Position | PositionFlaw {
  const typed = withoutFinalForms(normalizeWord(patternText))
    // A phone turns three dots, or two hyphens, into one sign, and curls an apostrophe.
    .replaceAll('…', '...')
    .replaceAll('—', '--')
    .replaceAll('’', "'")
    .replace(/[.?*–]/g, BLANK);
  const pattern = wordsIn(typed).join(' ');
  const asBlanks = positionFrom(pattern.replaceAll('-', BLANK), missedText, words);
  if (!('flaw' in asBlanks)) return asBlanks;
  const asHyphens = positionFrom(pattern, missedText, words);
  return 'flaw' in asHyphens ? asBlanks : asHyphens;
}

function positionFrom(
  pattern: string,
  missedText: string,
  words: readonly string[],
): Position | PositionFlaw {
  const missed = lettersOf(normalizeWord(missedText).replace(/[\s,]/g, ''));
  if (!pattern) return { flaw: 'no-pattern' };

  const shown = lettersOf(pattern).filter((letter) => letter !== BLANK && !isJoiner(letter));
  const alphabet = alphabetOf(words);
  const foreign = shown.find((letter) => !alphabet.includes(letter));
  if (foreign) return { flaw: 'foreign-letter', letter: foreign };
  // A miss need not be in any word of the list: it cost a life all the same.
  const stray = missed.find((letter) => !isWord(letter));
  if (stray) return { flaw: 'not-a-letter', letter: stray };
  const both = missed.find((letter) => shown.includes(letter));
  if (both) return { flaw: 'shown-and-missed', letter: both };

  const position = makePosition(pattern, missed);
  const slots = slotPositions(position);
  if (fittingWords(words, position).length > 0) return position;
  if (slots.length > MAX_PHRASE_WORDS) return { flaw: 'too-many-words' };
  const empty = slots.find((slot) => fittingWords(words, slot).length === 0);
  if (!empty) return position;
  const alone = { ...empty, missed: position.missed };
  const inWords = alphabetOf(fittingWords(words, alone));
  if (inWords.length === 0) return whyNoneFits(alone, words);
  const letters = lettersOf(empty.missed).filter((letter) => inWords.includes(letter));
  return { flaw: 'shown-elsewhere', pattern: empty.pattern, letters };
}

function whyNoneFits(position: Position, words: readonly string[]): PositionFlaw {
  const { pattern } = position;
  const length = lengthOf(position);
  const sameLength = words.filter((word) => lettersOf(word).length === length);
  if (sameLength.length === 0) return { flaw: 'no-such-length', length };

  const beforeMisses = fittingWords(sameLength, { pattern, missed: '' });
  if (beforeMisses.length > 0) {
    const inWords = alphabetOf(beforeMisses);
    const letters = lettersOf(position.missed).filter((letter) => inWords.includes(letter));
    return { flaw: 'all-missed', pattern, letters };
  }

  const shown = lettersOf(pattern);
  const nearMiss = sameLength.find((word) =>
    lettersOf(word).every((letter, place) => [BLANK, letter].includes(shown[place]!)),
  );
  return { flaw: 'no-such-pattern', pattern, nearMiss };
}
