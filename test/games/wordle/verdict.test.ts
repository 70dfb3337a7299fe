import { expect, test } from 'vitest';
import { growTree } from '../../../src/games/wordle/tree';
import {
  byMerit,
  isEstimate,
  kindOf,
  lossOf,
  outcomeOf,
  withTree,
  type Value,
} from '../../../src/games/wordle/verdict';

const sure = (total: number, exact = true): Value => ({ word: 'crane', total, sure: true, exact });
const risky = (total: number, exact = true, wins?: number): Value => ({
  ...sure(total, exact),
  sure: false,
  wins,
});
const verdictOf = (guess: Value, rival: Value) => ({
  rows: [],
  answers: Array(100).fill('crane'),
  guess,
  rival,
});

test.each([
  [sure(300), sure(300), 'best', 'off-course', false],
  [sure(300, false), sure(300), 'best', 'off-course', false],
  [sure(300), sure(300, false), 'best', 'off-course', true],
  [sure(302), sure(300, false), 'costly', 'off-course', false],
  [sure(303, false), sure(300), 'costly', 'costly', true],
  [risky(290), sure(300), 'losing', 'losing', false],
  [risky(290, false, 99), sure(300), 'losing', 'losing', true],
  [risky(290, false), sure(300), 'unproven', 'costly', true],
  [sure(400), risky(300), 'best', 'off-course', true],
  [risky(300, true, 0), risky(300, true, 0), 'losing', 'losing', false],
  [risky(290, true, 4), risky(300, true, 5), 'costly', 'costly', false],
  [risky(290, false, 4), risky(300, true, 5), 'costly', 'costly', true],
  [risky(310, false, 5), risky(300, true, 5), 'best', 'off-course', false],
  [risky(310), risky(300), 'costly', 'costly', true],
  [risky(310, true, 5), risky(300), 'costly', 'costly', true],
  [risky(310), risky(300, true, 5), 'costly', 'costly', false],
  [{ ...sure(310), wins: 100 }, { ...sure(300), wins: 100 }, 'costly', 'costly', false],
])('%j against %j is %s', (guess, rival, kind, outcome, estimate) => {
  const verdict = verdictOf(guess, rival);
  expect([kindOf(verdict), outcomeOf(verdict), isEstimate(verdict)]).toEqual([
    kind,
    outcome,
    estimate,
  ]);
});

test('a loss is in guesses a game, and never below none', () => {
  expect([350, 250].map((total) => lossOf(verdictOf(sure(total), sure(300))))).toEqual([0.5, 0]);
});

test('a sure win ranks first, then more wins, then fewer guesses', () => {
  const ranked = [sure(8), sure(9), risky(7, true, 3), risky(6, true, 2), risky(5)];
  expect([...ranked].reverse().sort(byMerit)).toEqual(ranked);
});

test.each([
  ['a worse total', sure(9), 'crane', sure(3, false)],
  ['no sure win', risky(2), 'crane', sure(3, false)],
  ['the same total', sure(3), 'crane', sure(3)],
  ['another word', sure(9), 'salet', sure(9)],
])(
  "the course's tree improves on a search only where it is better: %s",
  (_, found, word, value) => {
    expect(withTree(found, growTree([[word], [word, 'moist']]))).toEqual(value);
    expect(withTree(found, undefined)).toEqual(found);
  },
);

test('a tree that runs past six guesses improves on nothing', () => {
  const tree = growTree([['crane', 'bills', 'dills', 'fills', 'gills', 'hills', 'kills']]);
  expect(withTree(risky(9), tree)).toEqual(risky(9));
});
