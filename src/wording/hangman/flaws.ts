import type { FillFlaw } from '../../games/hangman/course/fill';
import type { RuleFlaw } from '../../games/hangman/rules/edit-rules';
import type { PositionFlaw } from '../../games/hangman/rules/parse-position';
import { MAX_PHRASE_WORDS } from '../../games/hangman/rules/phrase';
import { partsOf } from '../../games/hangman/rules/phrase-answers';
import { joinList, plural } from '../../text';
import { lettersOf, MAX_LETTERS, MAX_WORD_LENGTH } from '../../words/spelling/letters';

const TOO_MANY_WORDS = 'A phrase has two or three words. Four or more cannot be solved.';

/** Why a typed word or phrase cannot be played, if it cannot. */
export function describeUnplayable(list: readonly string[], answer: string): string | undefined {
  if (answer === '') return describeRuleFlaw({ flaw: 'no-word', word: answer });
  const parts = partsOf(list, answer);
  if (parts.length > MAX_PHRASE_WORDS) return TOO_MANY_WORDS;
  const word = parts.find((part) => !list.includes(part));
  return word && describeRuleFlaw({ flaw: 'unlisted', word });
}

export function describePositionFlaw(found: PositionFlaw): string {
  switch (found.flaw) {
    case 'no-pattern':
      return 'The pattern is empty. Write _ for each blank, as in _a__.';
    case 'foreign-letter':
      return `"${found.letter}" is not a letter of this word list.`;
    case 'not-a-letter':
      return `"${found.letter}" is not a letter, so it cannot be a miss.`;
    case 'shown-and-missed':
      return `"${found.letter}" is in the pattern, so it cannot also be a miss.`;
    case 'too-many-words':
      return TOO_MANY_WORDS;
    case 'shown-elsewhere':
      return `Every word that fits ${found.pattern} has ${joinList(found.letters, 'or')}, and a letter shows in all the words of a phrase.`;
    case 'no-such-length':
      return `No word in this list has ${plural(found.length, 'letter')}.`;
    case 'all-missed':
      return `Every word that fits ${found.pattern} has a missed letter: ${joinList(found.letters, 'or')}.`;
    case 'no-such-pattern':
      return found.nearMiss
        ? `No word fits ${found.pattern}. A hit shows every copy of its letter, which rules out "${found.nearMiss}".`
        : `No word in this list has its letters placed like ${found.pattern}.`;
  }
}

export function describeRuleFlaw({ flaw, word }: RuleFlaw): string {
  return {
    'no-word': 'Type a word first.',
    'too-long': `A word can have at most ${MAX_WORD_LENGTH} letters.`,
    'not-a-word': `"${word}" is not one word of letters only.`,
    listed: `"${word}" is already in the list.`,
    unlisted: `"${word}" is not in the list.`,
    'too-many-letters': `A list can have at most ${MAX_LETTERS} different letters.`,
    'last-word': 'The list needs at least one word.',
  }[flaw];
}

export function describeFillFlaw(word: string, found: FillFlaw): string {
  if (found.flaw === 'unlisted') return `${word} is not in the word list.`;
  if (found.flaw === 'other-meaning')
    return found.meaning ? `${word} means ${found.meaning}.` : `It is not ${word}.`;
  if (found.flaw === 'missed-letter') return `${word} has ${found.letter}, which was a miss.`;
  return `${word} would show as ${lettersOf(found.pattern).join(' ')}.`;
}
