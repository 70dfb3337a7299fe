import {
  alphabetOf,
  isWord,
  lettersOf,
  MAX_LETTERS,
  MAX_WORD_LENGTH,
} from '../../../words/letters';
import { distinctWords } from '../../../words/script';
import { applyRules, type HouseRules } from './house-rules';
import { answerTyped } from './typed-answer';
import type { WordList } from './word-list';

export interface RuleFault {
  fault:
    | 'no-word'
    | 'too-long'
    | 'not-a-word'
    | 'listed'
    | 'unlisted'
    | 'too-many-letters'
    | 'last-word';
  word: string;
}

function faultOfTyped(word: string, list: WordList): RuleFault | undefined {
  if (word === '') return { fault: 'no-word', word };
  if (lettersOf(word).length > MAX_WORD_LENGTH) return { fault: 'too-long', word };
  return isWord(word) || list.words.includes(word) ? undefined : { fault: 'not-a-word', word };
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

export function addWord(rules: HouseRules, list: WordList, text: string): HouseRules | RuleFault {
  const word = answerTyped(list, text);
  const fault = faultOfTyped(word, list);
  if (fault) return fault;
  const { words } = applyRules(list, rules);
  if (distinctWords([...words, word]).length === words.length) return { fault: 'listed', word };
  if (alphabetOf([...words, word]).length > MAX_LETTERS) return { fault: 'too-many-letters', word };
  return toggled(rules, list, word, false);
}

export function removeWord(
  rules: HouseRules,
  list: WordList,
  text: string,
): HouseRules | RuleFault {
  const word = answerTyped(list, text);
  const fault = faultOfTyped(word, list);
  if (fault) return fault;
  const { words } = applyRules(list, rules);
  if (!words.includes(word)) return { fault: 'unlisted', word };
  if (words.length === 1) return { fault: 'last-word', word };
  return toggled(rules, list, word, true);
}
