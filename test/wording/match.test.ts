import { expect, it } from 'vitest';
import { matchStanding } from '../../src/training/schedule/match/match-standing';
import { planDay } from '../../src/training/schedule/plan';
import { describeNeed } from '../../src/wording/match';
import { asQuestion } from '../../src/wording/phrasing';
import { shippedCourse } from '../shipped';
import { FIRST_DAY, Learner } from '../training/learner';

it.each([4, 30])('states the plan that Today follows, with a match %i days off', (days) => {
  const learner = new Learner(shippedCourse(), { matchDay: FIRST_DAY + days });
  const { fresh, ahead } = planDay(learner.study);
  const daysOfNewCards = 2 + ahead.findLastIndex((day) => day.some(({ forMatch }) => forMatch));
  expect(describeNeed(matchStanding(learner.study))).toBe(
    `82 new cards in about ${daysOfNewCards} days, ${fresh.length} of them today`,
  );
});

it.each([
  ['dog', 'dog?'],
  ['How are you?', 'How are you?'],
  ['means "Hello!"', 'means "Hello!"'],
])('asks for %s as %s', (text, question) => {
  expect(asQuestion(text)).toBe(question);
});
