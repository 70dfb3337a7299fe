import { expect, it } from 'vitest';
import { dueDay, recallOn } from '../../../src/training/schedule/cards/card-state';
import { nextState } from '../../../src/training/schedule/cards/next-state';
import { planDay } from '../../../src/training/schedule/plan';
import { answerOn } from '../learner';
import { cardsOf, missed, seen, studyOf, TODAY } from '../made-up';

const isDue = (state) => planDay(studyOf(cardsOf('a'), [state])).due.length > 0;

it.each([
  ['the day before its interval ends', seen('a', 9, 10), false],
  ['the day that its interval ends', seen('a', 10, 10), true],
  ['a right answer today', seen('a', 0, 0.1), false],
  ['a miss today', missed('a', 0), true],
  ['an answer dated tomorrow, by travel', seen('a', -1), false],
  ['an answer dated later, by a wrong clock', seen('a', -2), true],
])('whether a card is due: %s', (_, [state], due) => {
  expect(isDue(state)).toBe(due);
});

it('a missed card is due the next day, however stable it was', () => {
  expect(dueDay({ ...missed('a', 0)[0], stability: 100 }, 0.9)).toBe(TODAY + 1);
});

it('recall falls from certainty to 90% over as many days as the stability', () => {
  const [state] = seen('a', 0, 10);
  expect(recallOn(TODAY, state)).toBe(1);
  expect(recallOn(TODAY + 10, state)).toBeCloseTo(0.9, 6);
});

it.each([
  [{ mode: 'scheduled' }, true],
  [{ mode: 'scheduled', shelved: true }, false],
  [{ mode: 'practice' }, false],
  [{ mode: 'practice', due: true }, true],
] as const)("whether the day's first answer, a miss with %j, is asked again today", (rest, due) => {
  expect(isDue(nextState(undefined, answerOn(TODAY, 'a', 'again', rest))!)).toBe(due);
});

it.each([
  ['good', {}, false],
  ['again', {}, true],
  ['again', { shelved: true }, false],
] as const)('whether a missed card is still due after %s with %j', (rating, rest, due) => {
  expect(isDue(nextState(missed('a', 0)[0], answerOn(TODAY, 'a', rating, rest)))).toBe(due);
});

it('a card keeps its hidden words, least recent first, and the one just missed', () => {
  let state;
  for (const [day, target, rating, targets] of [
    [0, 'li', 'good', { played: ['li'], missed: null }],
    [1, 'mi', 'again', { played: ['li', 'mi'], missed: 'mi' }],
    [1, null, 'good', { played: ['li', 'mi'], missed: 'mi' }],
    [1, 'li', 'good', { played: ['mi', 'li'], missed: null }],
  ] as const) {
    state = nextState(state, answerOn(TODAY + day, 'a', rating, { target }));
    expect(state).toMatchObject({ targets });
  }
});
