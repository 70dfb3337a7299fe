import { expect, it } from 'vitest';
import { paceFor } from '../../../src/training/schedule/match/match-day';
import { matchStanding } from '../../../src/training/schedule/match/match-standing';
import { planDay } from '../../../src/training/schedule/plan';
import { nextRoundIn } from '../../../src/training/schedule/rests';
import { cardsOf, idsOf, seen, studyOf, TODAY } from '../made-up';

it.each([
  [-1, 5, 15],
  [0, 5, 0],
  [1, 5, 0],
  [4, 5, 3],
  [30, 5, 15],
  [0, 1, 19],
])('with a match in %i days, a card seen %i days ago is asked in %i', (away, ago, wait) => {
  const study = studyOf(cardsOf('a'), seen('a', ago, 20), { matchDay: TODAY + away });
  expect(planDay(study).due.length > 0 ? 0 : nextRoundIn(study)).toBe(wait);
});

it.each([
  [1, 'ab', 'cd', 3],
  [3, 'abc', 'def', 2],
])(
  'new cards at %i a day or at the pace of a match, whichever is quicker',
  (newPerDay, ...days) => {
    const plan = planDay(studyOf(cardsOf('abcdef'), [], { newPerDay, matchDay: TODAY + 4 }));
    expect([idsOf(plan.fresh), idsOf(plan.ahead[0]), plan.daysOfNewCards]).toEqual(days);
  },
);

it.each([
  [170, null, true],
  [171, null, false],
  [171, 1, false],
  [171, 2, true],
])(
  'whether two cards of %i seconds fit in a day, with %s asked for',
  (seconds, newPerDay, fits) => {
    const study = studyOf(cardsOf('abcd', seconds), [], { matchDay: TODAY + 3, newPerDay });
    expect(paceFor(study)).toEqual({ unseen: 4, today: 2, days: 2, perDay: 2, fits });
  },
);

it.each([
  ['a card due today', 5, seen('a', 5, 5), { overdue: 0, behind: false, reviewLeft: null }],
  ['a card due yesterday', 5, seen('a', 6, 5), { overdue: 1, behind: true }],
  ['an unseen card on the eve', 1, seen('a', 5), { overdue: 0, behind: true, reviewLeft: 1 }],
  ['every card seen on the eve', 1, seen('ab', 5), { behind: false, reviewLeft: 2 }],
])('the standing with %s', (_, daysAway, states, standing) => {
  const study = studyOf(cardsOf('ab'), states, { matchDay: TODAY + daysAway });
  expect(matchStanding(study)).toMatchObject({ ...standing, daysAway });
});

it.each([undefined, TODAY - 1])('there is no standing without a match ahead (%s)', (matchDay) => {
  expect(matchStanding(studyOf(cardsOf('a'), [], { matchDay }))).toBeNull();
});
