import { expect, it } from 'vitest';
import { range } from '../../../src/collections';
import { MATCH_READY, readinessOf } from '../../../src/training/schedule/match/match-ready';
import { planDay } from '../../../src/training/schedule/plan';
import { cardIds } from '../../../src/training/schedule/rounds/round';
import { describeReadiness } from '../../../src/wording/match-ready';
import { shippedCourse } from '../../shipped';
import { FIRST_DAY, fluent, Learner } from '../learner';

const course = shippedCourse();
const describeOf = ({ study }: Learner) => describeReadiness(readinessOf(study, planDay(study)));

it('counts down in days, is reached without the other words, and then counts in cards', () => {
  const learner = new Learner(course);
  const said = [];
  for (; describeOf(learner) !== 'Match-ready'; learner.wait()) {
    said.push(describeOf(learner).replace(/\D/g, ''));
    learner.doDay(fluent);
  }
  expect(said).toEqual(['6', '5', '4', '2', '1']);
  expect(learner.knownWords.length).toBeLessThan(137);

  learner.taught.add(MATCH_READY);
  const withBoth = course.cards.find(({ asks }) => asks?.includes('jo'));
  learner.answer(withBoth.id, 'again', { named: ['jo'], target: 'ko' });
  expect(describeOf(learner)).toBe('Match-ready');
  learner.answer(withBoth.id, 'again', { named: [], target: 'jo' });
  learner.answer(course.lastResort[0], 'again');
  expect(describeOf(learner)).toBe('Get 2 more cards right to be Match-ready again');
});

it('takes the key words on trust with "I know my words"', () => {
  const learner = new Learner(shippedCourse('classic', 'toki-pona', { knowWords: true }));
  for (const { id } of learner.study.course.cards) learner.answer(id, 'good');
  expect(describeOf(learner)).toBe('Match-ready');
});

it.each([
  ['can lose', { ...course, alwaysWins: false }],
  ['has no last resort', shippedCourse('optimal', 'webster-a')],
])('is not claimed for a course that %s', (_, other) => {
  const { study } = new Learner(other);
  expect(readinessOf(study, planDay(study))).toBeUndefined();
});

it('plans what a match needs first, and lets the other words wait', () => {
  const learner = new Learner(course, { matchDay: FIRST_DAY + 4 });
  for (let day = 0; day < 3; day++, learner.wait()) learner.doDay(fluent);

  expect(describeOf(learner)).toBe('Match-ready');
  expect([planDay(learner.study).fresh, learner.states.size < course.cards.length]).toEqual([
    [],
    true,
  ]);
});

it("asks No words' rows at least every other day, and Classic's as seldom as any card", () => {
  const asked = ['no-words', 'classic'].map((id) => {
    const learner = new Learner(shippedCourse(id));
    const days = range(30).filter(() =>
      cardIds((learner.wait(), learner.doDay())).includes(learner.study.course.lastResort[1]),
    );
    return days.length;
  });
  expect([asked[0] >= 15, asked[1] < 8]).toEqual([true, true]);
});
