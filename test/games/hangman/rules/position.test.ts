import { expect, it } from 'vitest';
import {
  guessedLetters,
  isAllBlank,
  repliesTo,
} from '../../../../src/games/hangman/rules/position';
import { startPosition } from '../start';

it('lists the hits with most words first, and the miss last however many it has', () => {
  expect(repliesTo(startPosition(2), 'a', ['li', 'mi', 'ni', 'an', 'la', 'ma'])).toEqual([
    { position: { pattern: '_a', missed: '' }, hit: true, words: ['la', 'ma'] },
    { position: { pattern: 'a_', missed: '' }, hit: true, words: ['an'] },
    { position: { pattern: '__', missed: 'a' }, hit: false, words: ['li', 'mi', 'ni'] },
  ]);
});

it.each([
  ['__', 'e', true, ['e']],
  ['_a', 'eo', false, ['a', 'e', 'o']],
])(
  '%s without "%s": all blank is %s, and the guesses were %j',
  (pattern, missed, blank, letters) => {
    expect(isAllBlank({ pattern, missed })).toBe(blank);
    expect([...guessedLetters({ pattern, missed })]).toEqual(letters);
  },
);
