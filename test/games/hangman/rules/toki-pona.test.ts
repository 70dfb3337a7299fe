import { expect, it } from 'vitest';
import { STANDARD_RULES } from '../../../../src/games/hangman/rules/house-rules';
import { TOKI_PONA } from '../../../../src/games/hangman/rules/toki-pona';
import { glyphOf } from '../../../../src/games/hangman/rules/word-list';
import { withWordSet, WORD_SETS, wordSetOf } from '../../../../src/games/hangman/rules/word-sets';
import { GLYPHS } from '../../../../src/ui/components/drawings/sitelen-pona';

it('has a glyph of its own for every word, but for ali and nimisin', () => {
  const words = [...TOKI_PONA.words, 'linluwi', 'majuna', 'su'];
  expect(new Set(words.flatMap((word) => GLYPHS.get(glyphOf(TOKI_PONA, word)) ?? [])).size).toBe(
    140,
  );
  expect([GLYPHS.get('ali'), GLYPHS.get('constructor')]).toEqual([GLYPHS.get('ale'), undefined]);
});

it('words that were added singly are not taken for a word set, nor added twice by one', () => {
  const wide = WORD_SETS.find(({ id }) => id === 'wide')!;
  const words = ['ali', 'majuna', 'su'];
  const rules = { ...STANDARD_RULES, added: words, byHand: words };
  expect(wordSetOf(rules).id).toBe('standard');
  expect(withWordSet(rules, wide).added.sort()).toEqual(wide.added);
});
