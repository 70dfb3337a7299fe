import { describe, expect, it } from 'vitest';
import { newCardsOf } from '../../../src/training/schedule/new-cards';
import { planDay, troubledCards } from '../../../src/training/schedule/plan';
import { isQuicker } from '../../../src/training/schedule/match/quicker';
import {
  nextRoundIn,
  restAfterLastRound,
  restInFlight,
} from '../../../src/training/schedule/rests';
import { cardsOf, idsOf, missed, seen, studyOf, TODAY } from '../made-up';

describe('new cards', () => {
  it.each([
    ['a review that is not due', seen('R', 5), 'abc'],
    ['a review that is due', seen('R', 5, 5), 'a'],
    ['a review that is done', seen('R', 0, 100, { firstDay: TODAY - 5 }), 'a'],
    ['a new card that is done', [...seen('R', 5), ...seen('a', 0)], 'bc'],
  ])('by the clock, beside %s', (_, states, today) => {
    const cards = [...cardsOf('R', 200), ...cardsOf('abcdef', 60)];
    expect(idsOf(newCardsOf(studyOf(cards, states)).today)).toBe(today);
  });

  it("by the clock, do not take today's own for reviews", () => {
    const study = studyOf(
      [...cardsOf('a', 120), ...cardsOf('bcdefgh', 20), ...cardsOf('i', 60)],
      seen('a', 0),
    );
    expect(idsOf(newCardsOf(study).today)).toBe('bcd');
  });

  it.each([
    ['none begun', [], 'ab', ['cd', 'e']],
    ['one begun yesterday', seen('a', 1), 'bc', ['de']],
    ['one begun today', seen('a', 0), 'b', ['cd', 'e']],
    ['three begun today', seen('abc', 0), '', ['de']],
  ])('at two a day, with %s', (_, states, today, later) => {
    const cards = newCardsOf(studyOf(cardsOf('abcde'), states, { newPerDay: 2 }));
    expect([idsOf(cards.today), cards.later.map(idsOf)]).toEqual([today, later]);
  });

  it('are paused at none a day, while any are left', () => {
    const study = (states) => studyOf(cardsOf('a'), states, { newPerDay: 0 });
    expect(planDay(study([]))).toMatchObject({ fresh: [], ahead: [], daysOfNewCards: Infinity });
    expect(nextRoundIn(study([]))).toBeNull();
    expect(planDay(study(seen('a', 1))).daysOfNewCards).toBe(0);
  });

  it("offer the next day's to someone who keeps going", () => {
    const plan = planDay(studyOf(cardsOf('abcde'), [], { newPerDay: 2 }));
    expect([idsOf(plan.ahead[0]), plan.daysOfNewCards]).toEqual(['cd', 3]);
  });
});

describe('reviews', () => {
  const states = [...seen('a', 10, 10), ...seen('b', 30, 10), ...missed('c', 1)];

  it.each([
    [100, 'cba', 0, 'd'],
    [101, 'cb', 1, ''],
    [400, 'c', 2, ''],
  ])('of %i seconds fill five minutes, most forgotten first', (seconds, due, backlog, fresh) => {
    const plan = planDay(studyOf(cardsOf('abcd', seconds), states));
    expect([idsOf(plan.due), plan.backlog, idsOf(plan.fresh)]).toEqual([due, backlog, fresh]);
    expect(idsOf(plan.left)).toBe('abcd');
  });

  it('put a card before its grandchild, and leave out a parent that is not due', () => {
    const [a, b, c] = cardsOf('abc');
    const cards = [a, { ...b, parent: 'a' }, { ...c, parent: 'b' }];
    expect(idsOf(planDay(studyOf(cards, [...states, ...seen('b', 1)])).due)).toBe('ac');
  });
});

it('trouble spots are the missed cards that are not yet mended, twelve at most', () => {
  const states = [
    ...seen('a', 0, 1),
    ...seen('bcdefghijklm', 0, 100, { missedDays: 1 }),
    ...missed('o', 0),
  ];
  expect(idsOf(troubledCards(studyOf(cardsOf('abcdefghijklmno'), states)))).toBe('obcdefghijkl');
});

it.each([
  ['less work', cardsOf('abc'), true],
  ['fewer cards and more work', cardsOf('a', 50), false],
  ['fewer cards and the same work', cardsOf('a', 40), false],
  ['most of its cards already seen', cardsOf('vwxyza'), true],
  [
    'more cards, of which a match needs one',
    [{ ...cardsOf('a')[0], forMatch: true }, ...cardsOf('bcde')],
    true,
  ],
])('whether a course is quicker with %s', (_, cards, quicker) => {
  const study = (cards) => studyOf(cards, seen('vwxyz', 1));
  expect(isQuicker(study(cards), study(cardsOf('abcd')))).toBe(quicker);
});

it.each([
  ['a finished day', seen('ab', 2, 5), { first: TODAY - 1, last: TODAY + 2 }],
  ['a round finished today', seen('ab', 0, 2), { first: TODAY + 1, last: TODAY + 1 }],
  ['a day with a card due the next', seen('ab', 2, 1), null],
  ['a day that left a new card', seen('a', 2, 5), null],
  ['no day at all', [], null],
  ['answers dated tomorrow', seen('ab', -1, 5), null],
])('the rest after %s', (_, states, rest) => {
  expect(restAfterLastRound(studyOf(cardsOf('ab'), states))).toEqual(rest);
});

it('a flight earns a rest from eight hours east', () => {
  const to = (offset: number) => restInFlight({ day: 5, offset: 60 }, { day: 7, offset });
  expect([to(539), to(540)]).toEqual([null, { first: 6, last: 6 }]);
});
