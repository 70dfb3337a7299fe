import { expect, it } from 'vitest';
import { joinEdits } from '../../src/words/join-edits';

it('keeps both edits of a list, and the later one where they clash', () => {
  const base = { name: 'Old', words: ['a', 'b', 'c', 'd'], glosses: { a: '1', d: '4' } };
  const theirs = {
    name: 'New',
    words: ['a', 'c', 'd', 'x'],
    glosses: { a: 'their', d: 'four', x: 'ex' },
  };
  const mine = { name: 'Old', words: ['a', 'b', 'constructor', 'd'], glosses: { a: 'my', d: '4' } };
  expect(joinEdits(base, mine, theirs)).toEqual({
    name: 'New',
    plainLetters: false,
    words: ['a', 'constructor', 'd', 'x'],
    glosses: { a: 'my', d: 'four', x: 'ex' },
    written: {},
  });
});
