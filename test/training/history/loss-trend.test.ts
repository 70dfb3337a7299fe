import { expect, it } from 'vitest';
import { lossByWeek } from '../../../src/training/history/loss-trend';
import { shareToldOfGain, shareToldWhenSteady } from '../wordle-player';

it('tells a steady player of a change at most one week in ten', () => {
  expect(shareToldWhenSteady(300)).toBeLessThanOrEqual(0.1);
});

it('mostly tells one who goes from 0.8 to 0.4 guesses lost', () => {
  expect(shareToldOfGain(300)).toBeGreaterThan(0.6);
});

it('gives each week its own mean, from the first that has a game', () => {
  const games = [
    { day: 86, loss: 1 },
    { day: 94, loss: 0.5 },
    { day: 100, loss: 0 },
  ];
  expect(lossByWeek(games, 100, 4)).toEqual([
    { first: 80, games: 1, mean: 1 },
    { first: 87, games: 0, mean: NaN },
    { first: 94, games: 2, mean: 0.25 },
  ]);
});
