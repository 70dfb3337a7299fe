import { expect, test } from 'vitest';
import { faceOf, openBoards, resultOf } from '../../../src/games/kilordle/boards';
import { missingPairs } from '../../../src/games/kilordle/pairs';

test('boards show their letters and hints, and a letter found outranks any hints', () => {
  const open = openBoards(['moist', 'react', 'crane', 'nacer', 'cloud'], ['crane']);
  expect(open.map((board) => ({ number: board.number, ...faceOf(board) }))).toEqual([
    { number: 2, found: ['', '', 'a', '', ''], hints: ['c', 'e', 'r'] },
    { number: 5, found: ['c', '', '', '', ''], hints: [] },
    { number: 4, found: ['', '', '', '', ''], hints: ['a', 'c', 'e', 'n', 'r'] },
    { number: 1, found: ['', '', '', '', ''], hints: [] },
  ]);
});

test.each([
  ['crank', 1004, null],
  ['crank', 1005, 'lost'],
  ['crane', 1005, 'won'],
])('%s as guess %i leaves the result %s', (word, count, result) => {
  expect(resultOf(openBoards(['crane'], [word]), Array(count).fill(word))).toBe(result);
});

test('the missing pairs are sorted by place', () => {
  expect(missingPairs(['to', 'at'])).toEqual(['1:a', '1:t', '2:o', '2:t']);
  expect(missingPairs(['to', 'at'], ['it'])).toEqual(['1:a', '1:t', '2:o']);
});
