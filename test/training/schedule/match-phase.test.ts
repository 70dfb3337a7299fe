import { expect, it } from 'vitest';
import { matchOf } from '../../../src/training/schedule/match/match-phase';
import { studyOf, TODAY } from '../made-up';

it.each([
  [undefined, undefined, 'none', false],
  [2, undefined, 'ahead', false],
  [1, undefined, 'eve', true],
  [1, -1, 'eve', true],
  [1, 0, 'eve', false],
  [0, -2, 'day', true],
  [0, -1, 'day', false],
  [0, 400, 'day', true],
  [-3, undefined, 'after', false],
  [-4, undefined, 'none', false],
])(
  'a match in %s days, rehearsed on day %s, is %s, and a rehearsal is due: %s',
  (away, rehearsed, phase, isRehearsalDue) => {
    const [matchDay, rehearsedOn] = [away, rehearsed].map((days) =>
      days === undefined ? days : TODAY + days,
    );
    expect(matchOf(studyOf([], [], { matchDay, rehearsedOn }))).toMatchObject({
      phase,
      isRehearsalDue,
    });
  },
);
