import { describe, expect, it } from 'vitest';
import { makeRound } from '../../../src/training/schedule/rounds/make-round';
import {
  dayOfRound,
  minutesFor,
  resume,
  stepsFor,
  type Round,
  type Step,
} from '../../../src/training/schedule/rounds/round';
import {
  afterAnswer,
  scoreOf,
  shareDone,
  withProgress,
} from '../../../src/training/schedule/rounds/round-moves';
import { cardsOf, missed, seen, studyOf, TODAY } from '../made-up';

const HOUR = 3_600_000;
const cards = [...cardsOf('ab', 20, 'one'), ...cardsOf('c', 20, 'two')];
const course = {
  ...studyOf(cards).course,
  lessons: [
    { id: 'one', seconds: 60 },
    { id: 'two', seconds: 120 },
  ],
  goals: ['li', 'mi'].map((word) => ({ words: [word], cards: [], unit: 'unit' })),
};

/** "lesson:one a b" is a lesson and two cards. */
function stepsOf(text: string): Step[] {
  return text.split(' ').map((step) => {
    const [id, kind = 'card'] = step.split(':').reverse();
    return { kind, id } as Step;
  });
}

function roundOf(steps: string, rest: Partial<Round> = {}): Round {
  return { ...makeRound('id', 'scheduled', [], studyOf(cards)), steps: stepsOf(steps), ...rest };
}

it.each([
  ['a b c d e f', 0, 'a b c d e a f'],
  ['a lesson:one b c d e f', 0, 'a lesson:one b c d e a f'],
  ['a b game:li', 0, 'a b a game:li'],
  ['b c a', 2, 'b c a a'],
  ['a a a b', 2, 'a a a recap:a b'],
])('a miss in "%s" at step %i makes it "%s"', (steps, at, after) => {
  expect(afterAnswer(roundOf(steps, { at }), 'again', studyOf(cards))).toEqual(
    roundOf(after, { at: at + 1 }),
  );
});

it('a right answer only moves on, even at the last try', () => {
  expect(afterAnswer(roundOf('a a a b', { at: 2 }), 'good', studyOf(cards))).toEqual(
    roundOf('a a a b', { at: 3 }),
  );
});

it('teaches a lesson once, before the first of its cards that is new', () => {
  expect(stepsFor(cards, studyOf(cards))).toEqual(stepsOf('lesson:one a b lesson:two c'));
  expect(stepsFor(cards, studyOf(cards, seen('ac', 1)))).toEqual(stepsOf('a lesson:one b c'));
});

it('scores the cards that had been taught, and no word at first sight', () => {
  const round = roundOf('lesson:one a b a c recap:a d d', {
    slips: { a: [], d: [] },
    firstSights: ['c', 'd'],
  });
  expect(scoreOf(round)).toEqual({ cards: 2, firstTry: 1 });
});

it('leaves a card that joined half-way out of the progress bar', () => {
  const round = resume(roundOf('a b', { at: 1 }), studyOf(cards, missed('c', 0)));
  expect([round.steps.length, shareDone(round)]).toEqual([3, { done: 1, total: 2 }]);
});

it.each([
  ['a', 1],
  ['lesson:two a b c gone', 3],
  ['lesson:one game:li game:mi', 2],
])('"%s" takes %i minutes', (steps, minutes) => {
  expect(minutesFor(stepsOf(steps), course)).toBe(minutes);
});

it("keeps each half-answered card's progress", () => {
  const round = withProgress(roundOf('a b', { progress: { a: 1, b: 1 } }), 'b', 2);
  expect(round).toEqual(roundOf('a b', { progress: { a: 1, b: 2 } }));
});

it.each([
  ['just under two hours ago', 1, 2 * HOUR - 1, seen('a', 1), 1],
  ['two hours ago', 1, 2 * HOUR, [], 0],
  ['two hours ahead of the clock', 1, -2 * HOUR, [], 0],
  ['at an unknown time', 1, undefined, [], 0],
  ['a moment ago, but two days old', 2, 1, [], 0],
  ['a moment ago, when the new day has an answer', 1, 1, [...seen('a', 1), ...seen('b', 0)], 0],
])('the day of an earlier round that was last active %s', (_, age, idle, states, daysBack) => {
  const now = 100 * HOUR;
  const round = roundOf('a', { day: TODAY - age, activeAt: idle && now - idle });
  expect(dayOfRound(round, studyOf(cards, states), now)).toBe(TODAY - daysBack);
});

describe('a saved round', () => {
  const study = (states = [], rest = {}) => studyOf(cards, states, { course, ...rest });

  it.each([{ deck: 'other' }, { course: 'other' }, { day: TODAY - 1 }, { at: 1 }])(
    'is dropped with %j',
    (change) => expect(resume(roundOf('a', change), study())).toBeNull(),
  );

  it.each([
    ['a card settled elsewhere', 'a b', seen('a', 0), 'b'],
    ['a card still owed', 'a b', missed('a', 0), 'a b'],
    ["yesterday's card", 'a b', seen('a', 1), 'a b'],
    ['a lesson with no card left', 'lesson:one a lesson:two c', seen('a', 0), 'lesson:two c'],
    ['cards that have gone', 'recap:gone gone recap:a b', [], 'recap:a b'],
    ['a word that has gone', 'a word:gone game:li', [], 'a game:li'],
  ])('resumes rightly with %s', (_, steps, states, left) => {
    expect(resume(roundOf(steps), study(states))).toEqual(roundOf(left));
  });

  it('keeps the steps behind it, and skips a lesson that was shown since', () => {
    const since = study(seen('a', 0), { taught: new Set(['two']) });
    expect(resume(roundOf('a lesson:two c', { at: 1 }), since)).toEqual(roundOf('a c', { at: 1 }));
  });

  it("keeps a practice's cards, though they were answered today", () => {
    const round = roundOf('a b', { mode: 'practice' });
    expect(resume(round, study(seen('ab', 0)))).toEqual(round);
  });
});
