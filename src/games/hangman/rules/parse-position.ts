import { InputError } from '../../../errors';
import { joinList, plural } from '../../../text';
import { alphabetOf, isWord, lettersOf, normalizeWord } from '../../../words/letters';
import { BLANK, fittingWords, lengthOf, makePosition, startPosition } from './position';
import type { Position } from './position';

/** Reads a position as a person types it. If no word fits, the error says why. */
export function parsePosition(
  patternText: string,
  missedText: string,
  words: readonly string[],
): Position {
  const pattern = normalizeWord(patternText)
    .replace(/\s/g, '')
    .replace(/[.?*-]/g, BLANK);
  const missed = lettersOf(normalizeWord(missedText).replace(/[\s,]/g, ''));
  if (!pattern) throw new InputError('The pattern is empty. Write _ for each blank, as in _a__.');

  const shown = lettersOf(pattern).filter((letter) => letter !== BLANK);
  const alphabet = alphabetOf(words);
  const foreign = shown.find((letter) => !alphabet.includes(letter));
  if (foreign) throw new InputError(`"${foreign}" is not a letter of this word list.`);
  // A miss need not be in any word of the list: it cost a life all the same.
  const stray = missed.find((letter) => !isWord(letter));
  if (stray) throw new InputError(`"${stray}" is not a letter, so it cannot be a miss.`);

  const both = missed.find((letter) => shown.includes(letter));
  if (both) throw new InputError(`"${both}" is in the pattern, so it cannot also be a miss.`);

  const position = makePosition(pattern, missed);
  if (fittingWords(words, position).length === 0)
    throw new InputError(whyNoneFits(position, words));
  return position;
}

function whyNoneFits(position: Position, words: readonly string[]): string {
  const { pattern } = position;
  const length = lengthOf(position);
  const sameLength = fittingWords(words, startPosition(length));
  if (sameLength.length === 0) return `No word in this list has ${plural(length, 'letter')}.`;

  const beforeMisses = fittingWords(sameLength, { pattern, missed: '' });
  if (beforeMisses.length > 0) {
    const inWords = alphabetOf(beforeMisses);
    const culprits = lettersOf(position.missed).filter((letter) => inWords.includes(letter));
    return `Every word that fits ${pattern} has a missed letter: ${joinList(culprits, 'or')}.`;
  }

  const shown = lettersOf(pattern);
  const nearMiss = sameLength.find((word) =>
    lettersOf(word).every((letter, place) => [BLANK, letter].includes(shown[place]!)),
  );
  return nearMiss
    ? `No word fits ${pattern}. A hit shows every copy of its letter, which rules out "${nearMiss}".`
    : `No word in this list has its letters placed like ${pattern}.`;
}
