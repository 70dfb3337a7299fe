import { expect, it } from 'vitest';
import { range } from '../../../src/collections';
import {
  habitsIn,
  isHabitMended,
  mendingOf,
  mistakesIn,
  troubleSpots,
} from '../../../src/training/history/mistakes';
import { replay } from '../../../src/training/history/replay';
import { describeSlip } from '../../../src/wording/slips';
import { describeMending } from '../../../src/wording/trend';
import { shippedCourse } from '../../shipped';
import { Learner } from '../learner';

const course = shippedCourse();
const [old, recent] = course.cards;
const mistakesOf = (learner: Learner) => mistakesIn(replay(learner.log).days);
const spotsOf = (learner: Learner) => troubleSpots(mistakesOf(learner), learner.study);

it('ranks recent misses first, with the usual wrong letter', () => {
  const learner = new Learner(course);
  for (const guess of 'wwm') learner.answer(old.id, 'again', { guesses: [guess] });
  learner.wait(25);
  learner.answer(recent.id, 'again', { guesses: ['o'] });
  expect(spotsOf(learner)).toMatchObject([
    { card: recent, mistakes: { length: 1 }, usual: { guess: 'o' } },
    { card: old, mistakes: { length: 3 }, usual: { guess: 'w' } },
  ]);
});

it('calls a spot mended after three right days since its miss, and puts it last', () => {
  const learner = new Learner(course);
  learner.answer(old.id, 'again');
  for (const rating of ['again', 'again', 'good'] as const) learner.answer(recent.id, rating);
  const seen = range(4).map(() => {
    learner.wait();
    learner.answer(recent.id, 'good');
    learner.answer(recent.id, 'good');
    return spotsOf(learner).map(({ card, mendedOn }) =>
      card === recent ? (mendedOn ?? 'open') : 'other',
    );
  });
  expect(seen).toEqual([
    ['open', 'other'],
    ['open', 'other'],
    ['other', 3],
    ['other', 4],
  ]);
  learner.answer(recent.id, 'again', { mode: 'practice' });
  expect(spotsOf(learner)[0]).toMatchObject({ card: recent, mendedOn: undefined });
});

it.each([
  [[0, 0, 0], []],
  [[0, 1], []],
  [[0, 0, 1], ['habit']],
])('mistakes on the days %j make %j', (days, codes) => {
  const mistakes = days.map((day) => ({ card: 'a', outcome: 'costly', day }));
  expect(habitsIn(mistakes, () => 'habit').map(({ code }) => code)).toEqual(codes);
  expect(habitsIn(mistakes, () => undefined)).toEqual([]);
});

it('teaches a card again, once a round, from the third day on which it is missed', () => {
  const learner = new Learner(course);
  const recaps = range(4).map(() => {
    learner.wait();
    let misses = 0;
    const steps = learner.doRound([old], () => (misses++ < 2 ? 'again' : 'good'));
    return steps.filter(({ kind }) => kind === 'recap').length;
  });
  expect(recaps).toEqual([0, 0, 1, 1]);
});

it('counts the askings that were missed, and those with the usual slip', () => {
  const learner = new Learner(course);
  for (const [guess, follows] of [['m'], ['w', '0'], ['w', '0'], ['m'], ['j']])
    learner.answer(old.id, 'again', { guesses: [guess], follows });
  const [{ mistakes, usual, usualTimes }] = spotsOf(learner);
  expect([mistakes.length, describeSlip(old, usual, {}, usualTimes)]).toEqual([
    3,
    'You gave m instead of i, twice.',
  ]);
});

it('puts misses from a clock that was years ahead last', () => {
  const learner = new Learner(course);
  learner.wait(1000);
  for (const guess of 'wwm') learner.answer(old.id, 'again', { guesses: [guess] });
  learner.wait(-1000);
  learner.answer(recent.id, 'again');
  expect(spotsOf(learner).map(({ card }) => card)).toEqual([recent, old]);
});

it('mends a habit by three right days on each of its cards, and not by staying away', () => {
  const learner = new Learner(course);
  for (const { id } of [old, recent]) learner.answer(id, 'again');
  const mending = () => mendingOf(mistakesOf(learner), replay(learner.log).days, learner.study);
  learner.answer(old.id, 'good');
  learner.wait(20);
  expect(describeMending(mending())).toBe('To mend it, get its 2 cards right on 3 more days');
  const seen = [old, old, old, recent, recent, recent].map(({ id }) => {
    learner.wait();
    learner.answer(id, 'good');
    return `${mending().mended}/${mending().daysLeft}`;
  });
  expect([seen, isHabitMended(mending())]).toEqual(['0/3 0/3 1/3 1/2 1/1 2/0'.split(' '), true]);
});

it('does not tell an equally good letter as a blunder', () => {
  const learner = new Learner(course);
  learner.answer(old.id, 'again', { outcome: 'off-course', guesses: ['u'] });
  expect(describeSlip(old, mistakesOf(learner)[0], {})).toBe(
    'You gave u. It is as good, but your course plays i.',
  );
  expect(learner.states.get(old.id).instead).toBeUndefined();
});
