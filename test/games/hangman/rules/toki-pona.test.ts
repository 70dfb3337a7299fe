import { expect, it } from 'vitest';
import { STANDARD_RULES } from '../../../../src/games/hangman/rules/house-rules';
import { TOKI_PONA } from '../../../../src/games/hangman/rules/toki-pona';
import { glyphOf } from '../../../../src/games/hangman/rules/word-list';
import { withWordSet, WORD_SETS, wordSetOf } from '../../../../src/games/hangman/rules/word-sets';

it.each([
  ['a', 0xf1900],
  ['ale', 0xf1904],
  ['ali', 0xf1904],
  ['wile', 0xf1977],
  ['namako', 0xf1978],
  ['ku', 0xf1988],
  ['constructor', undefined],
])('the sitelen pona of %s', (word, code) => {
  expect(glyphOf(TOKI_PONA, word)?.codePointAt(0)).toBe(code);
});

it('words that were added singly are not taken for a word set, nor added twice by one', () => {
  const wide = WORD_SETS.find(({ id }) => id === 'wide')!;
  const words = ['ali', 'majuna', 'su'];
  const rules = { ...STANDARD_RULES, added: words, byHand: words };
  expect(wordSetOf(rules).id).toBe('standard');
  expect(withWordSet(rules, wide).added.sort()).toEqual(wide.added);
});
