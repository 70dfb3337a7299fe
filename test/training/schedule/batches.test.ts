import { expect, it } from 'vitest';
import { dailyBatches } from '../../../src/training/schedule/batches';
import { newSecondsBeside } from '../../../src/training/schedule/day-length';
import { cardsOf, idsOf, studyOf } from '../made-up';

it.each([
  [0, 170],
  [35, 170],
  [100, 105],
  [170, 40],
  [240, 40],
  [1000, 40],
])('%i seconds of reviews leave %i for new cards', (reviews, seconds) => {
  expect(newSecondsBeside(reviews)).toBe(seconds);
});

it.each([
  ['no cards take no days', [], []],
  ['one short card has a day of its own', cardsOf('a', 5), ['a']],
  ['a day ends once its time is used', cardsOf('abcd', 50), ['ab', 'cd']],
  ['a lesson is not split', [...cardsOf('abc', 50, 'one'), ...cardsOf('d', 50)], ['abc', 'd']],
  ['a short last day joins the one before', [...cardsOf('ab', 50), ...cardsOf('c', 45)], ['abc']],
  ['a longer one does not', [...cardsOf('ab', 50), ...cardsOf('c', 46)], ['ab', 'c']],
])('at 100 seconds a day, %s', (_, cards, days) => {
  expect(dailyBatches(cards, studyOf(cards), () => 100).map(idsOf)).toEqual(days);
});
