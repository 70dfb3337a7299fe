import {
  alphabetOf,
  isWord,
  lettersOf,
  MAX_LETTERS,
  MAX_WORD_LENGTH,
} from '../../../words/spelling/letters';
import { distinctWords } from '../../../words/spelling/script';
import { applyRules, type HouseRules } from './house-rules';
import { answerTyped } from './typed-answer';
import type { WordList } from './word-list';

export interface RuleFlaw {
  flaw:
    | 'no-word'
    | 'too-long'
    | 'not-a-word'
    | 'listed'
    | 'unlisted'
    | 'too-many-letters'
    | 'last-word';
  word: string;
}

function flawOfTyped(word: string, list: WordList): RuleFlaw | undefined {
  if (word === '') return { flaw: 'no-word', word };
  if (lettersOf(word).length > MAX_WORD_LENGTH) return { flaw: 'too-long', word };
  return isWord(word) || list.words.includes(word) ? undefined : { flaw: 'not-a-word', word };
}

/** The rules hold only what differs from the list. */
function toggled(rules: HouseRules, list: WordList, word: string, gone: boolean): HouseRules {
  const withIt = (words: string[], wanted: boolean): string[] => [
    ...words.filter((other) => other !== word),
    ...(wanted ? [word] : []),
  ];
  const listed = list.words.includes(word);
  return {
    ...rules,
    added: withIt(rules.added, !gone && !listed),
    removed: withIt(rules.removed, gone && listed),
  };
}

export function addWord(rules: HouseRules, list: WordList, text: string): HouseRules | RuleFlaw {
  const word = answerTyped(list, text);
  const flaw = flawOfTyped(word, list);
  if (flaw) return flaw;
  const { words } = applyRules(list, rules);
  if (distinctWords([...words, word]).length === words.length) return { flaw: 'listed', word };
  if (alphabetOf([...words, word]).length > MAX_LETTERS) return { flaw: 'too-many-letters', word };
  return toggled(rules, list, word, false);
}

export function removeWord(rules: HouseRules, list: WordList, text: string): HouseRules | RuleFlaw {
  const word = answerTyped(list, text);
  const flaw = flawOfTyped(word, list);
  if (flaw) return flaw;
  const { words } = applyRules(list, rules);
  if (!words.includes(word)) return { flaw: 'unlisted', word };
  if (words.length === 1) return { flaw: 'last-word', word };
  return toggled(rules, list, word, true);
}
