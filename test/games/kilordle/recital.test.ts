import { expect, it } from 'vitest';
import { placeToResume, recite } from '../../../src/games/kilordle/recital';

it.each([
  [['a', 'b'], 2],
  [['a', 'x', 'c'], 1],
  [['a', 'c'], 1],
  [['a', undefined], 1],
  [['a', 'x', 'c', 'd'], 0],
])('a recital that is left after %j resumes at word %i', (given, place) => {
  const words = [...'abcd'];
  const recital = given.reduce((before, word) => recite(words, before, word), { at: 0, slips: [] });
  expect(placeToResume(words, recital)).toBe(place);
});
