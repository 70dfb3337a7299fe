import { expect, it } from 'vitest';
import { formatDay } from '../../../src/training/days';
import { paceFor } from '../../../src/training/schedule/match/match-day';
import { answerOn } from '../../training/learner';
import { JOB, openNewDevice } from '../app';

const DECK = 'hangman/toki-pona';
const offer = async (app) =>
  (await app.quickerCourse(app.study.value.course, app.loadCourse, JOB))?.course.id;

it('offers No words to a beginner, and not to someone who is nearly through Classic', async () => {
  const app = await openNewDevice();
  await app.changeSetting('newPerDay', 4);
  expect(await offer(app)).toBe('no-words');
  for (const { id } of app.study.value!.course.cards.slice(0, -32))
    await app.save({ type: 'entry', draft: answerOn(app.today.value - 1, id, 'good') });
  expect(await offer(app)).toBeUndefined();
  await app.setMatchDay(DECK, formatDay(app.today.value + 2));
  expect(await offer(app)).toBeUndefined();
});

it('offers One order to someone who knows the words, unless the house rules leave none', async () => {
  const app = await openNewDevice();
  await app.changeSetting('knowWords', true);
  await app.settle();
  expect(await offer(app)).toBe('one-order');
  await app.setRules(DECK, { lives: 5, added: [], removed: [] });
  await app.settle();
  expect(await offer(app)).toBeUndefined();
});

it("sets the day's pace for a match, in the course that fits", async () => {
  const app = await openNewDevice();
  await app.setMatchDay(DECK, formatDay(app.today.value + 4));
  expect(paceFor(app.study.value!)).toMatchObject({ days: 3, perDay: 28, fits: false });
  await app.chooseCourse(DECK, await offer(app));
  await app.settle();
  expect(paceFor(app.study.value!)).toMatchObject({ days: 3, perDay: 21, fits: true });
  expect(app.plan.value!.fresh).toHaveLength(31);
});
