import {
  alphabetOf,
  isWord,
  lettersOf,
  MAX_LETTERS,
  MAX_WORD_LENGTH,
  normalizeWord,
} from '../../../words/letters';
import { distinctWords } from '../../../words/script';
import { applyRules, type HouseRules } from './house-rules';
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

function faultOfTyped(word: string): RuleFault | undefined {
  if (word === '') return { fault: 'no-word', word };
  if (lettersOf(word).length > MAX_WORD_LENGTH) return { fault: 'too-long', word };
  return isWord(word) ? undefined : { fault: 'not-a-word', word };
}

export function addWord(rules: HouseRules, list: WordList, text: string): HouseRules | RuleFault {
  const word = normalizeWord(text.trim());
  const fault = faultOfTyped(word);
  if (fault) return fault;
  const { words } = applyRules(list, rules);
  if (distinctWords([...words, word]).length === words.length) return { fault: 'listed', word };
  if (alphabetOf([...words, word]).length > MAX_LETTERS) return { fault: 'too-many-letters', word };
  const removed = rules.removed.filter((other) => other !== word);
  return {
    ...rules,
    removed,
    added: list.words.includes(word) ? rules.added : [...rules.added, word],
  };
}

export function removeWord(
  rules: HouseRules,
  list: WordList,
  text: string,
): HouseRules | RuleFault {
  const word = normalizeWord(text.trim());
  const fault = faultOfTyped(word);
  if (fault) return fault;
  const { words } = applyRules(list, rules);
  if (!words.includes(word)) return { fault: 'unlisted', word };
  if (words.length === 1) return { fault: 'last-word', word };
  const added = rules.added.filter((other) => other !== word);
  return {
    ...rules,
    added,
    removed: list.words.includes(word) ? [...rules.removed, word] : rules.removed,
  };
}
