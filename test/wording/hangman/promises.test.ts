import { expect, it } from 'vitest';
import { describePromise } from '../../../src/wording/hangman/promises';

it.each([
  [137, /^It wins every word if, past its end, .* In a tie/],
  [136, /^No promise: it wins 99\.3% of the words/],
])('words a course that is cut short, and wins %i of 137 words', (wins, sentence) => {
  expect(describePromise({ lives: 6, lengths: [{ words: 137, wins, promise: null }] })).toMatch(
    sentence,
  );
});
