import { expect, it } from 'vitest';
import { range } from '../../../../src/collections';
import { addWord, removeWord } from '../../../../src/games/hangman/rules/edit-rules';
import {
  applyRules,
  changesIn,
  isStandard,
  readRules,
  rulesWith,
  STANDARD_RULES,
} from '../../../../src/games/hangman/rules/house-rules';
import {
  isSameRules,
  queryOfRules,
  rulesInQuery,
} from '../../../../src/games/hangman/rules/link-rules';

const list = { name: 'list', words: ['li', 'mi'], glosses: {} };
const rules = (changes = {}) => ({ ...STANDARD_RULES, ...changes });
const letters = (count: number) => range(count).map((at) => String.fromCodePoint(0x4e00 + at));

it.each([
  [1, 1],
  [30, 30],
  [0, 6],
  [31, 6],
  [2.5, 6],
  ['3', 6],
])('%j stored lives are read as %i', (stored, lives) => {
  expect(readRules({ lives: stored })).toStrictEqual(rules({ lives }));
});

it.each([
  [{}, [], ['li', 'mi']],
  [{ lives: 3 }, ['lives 3'], ['li', 'mi']],
  [{ added: ['a'] }, ['added a'], ['a', 'li', 'mi']],
  [{ added: ['a'], removed: ['li'] }, ['added a', 'removed li'], ['a', 'mi']],
  [{ removed: ['li'], byHand: ['li'] }, ['removed li', 'byHand li'], ['mi']],
  [{ removed: ['li', 'mi'] }, ['removed li', 'removed mi'], ['li', 'mi']],
])('%j is the changes %j, and leaves %j', (given, changes, words) => {
  expect(changesIn(rules(given))).toEqual(changes);
  expect(rulesWith(changes)).toEqual(rules(given));
  expect(isStandard(rules(given))).toBe(changes.length === 0);
  expect(applyRules(list, rules(given)).words).toEqual(words);
});

it('adding or removing a word undoes its own earlier change, and no other', () => {
  const before = rules({ added: ['a', 'o'], removed: ['li', 'mi'] });
  expect(addWord(before, list, ' Li ')).toEqual({ ...before, removed: ['mi'] });
  expect(removeWord(before, list, ' A ')).toEqual({ ...before, added: ['o'] });
});

it.each([
  [addWord, {}, ' ', 'no-word'],
  [addWord, {}, 'a'.repeat(30), undefined],
  [addWord, {}, 'a'.repeat(31), 'too-long'],
  [addWord, { added: letters(124) }, 'a', undefined],
  [addWord, { added: letters(125) }, 'a', 'too-many-letters'],
  [removeWord, {}, 'l1', 'not-a-word'],
  [removeWord, {}, 'a', 'unlisted'],
  [removeWord, { removed: ['mi'] }, 'li', 'last-word'],
])('an edit is refused only past a limit (%#)', (edit, given, text, flaw) => {
  expect(edit(rules(given), list, text).flaw).toBe(flaw);
});

it('rules are the same whatever the order of their words', () => {
  const one = rules({ added: ['o', 'a'] });
  expect(queryOfRules(one)).toBe('added=a,o&lives=6');
  expect(isSameRules(one, rules({ added: ['a', 'o'] }))).toBe(true);
  expect(isSameRules(one, rules({ removed: ['a', 'o'] }))).toBe(false);
});

it('a link has no rules without lives, or with too many letters', () => {
  const read = (query: string) => rulesInQuery(new URLSearchParams(query));
  expect(read('added=a')).toBeUndefined();
  expect(read(`added=${letters(128)}&lives=6`)).toEqual(rules({ added: letters(128) }));
  expect(read(`added=${letters(129)}&lives=6`)).toBeUndefined();
});
