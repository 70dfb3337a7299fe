import { expect, it } from 'vitest';
import { attemptOf } from '../../../src/course';
import { JOB, openNewDevice, openPage, playRound, setClock } from '../app';

/** Knows every card of the course since 1 March. */
async function graduate(course = 'classic') {
  setClock('2027-03-01T12:00');
  const app = await openNewDevice();
  await app.chooseCourse('hangman/toki-pona', course);
  await app.changeSetting('newPerDay', 100);
  await app.settle();
  while (app.plan.value.daysOfNewCards > 0 && app.keepGoing()) await playRound(app);
  while (app.startRound()) await playRound(app);
  return app;
}

it('logs each letter of the sheet as its card’s answer, and goes on from where it was left', async () => {
  const first = await graduate();
  setClock('2027-03-02T12:00');
  const before = (await first.readLog()).length;
  first.startSheet();
  await playRound(first, 3);

  const app = await openPage();
  expect(app.restOfSheet()).toHaveLength(42);
  app.startSheet();
  app.answer(app.showing.value, attemptOf('costly', ['k']));
  await app.moveOn(app.showing.value);
  await playRound(app);
  const { sheet } = app.study.value.course;
  const logged = (await app.readLog()).slice(before).map(({ card }) => card);
  expect(logged).toEqual([...sheet, sheet[3]]);
  expect(app.counts.value.positions.known).toBe(44);
});

it('offers the sheet once a letter has gone unasked for a week', async () => {
  const app = await graduate();
  const offerOn = (date) => (setClock(`${date}T12:00`), app.checkDay(), app.moreToDo().kind);
  expect([offerOn('2027-03-07'), offerOn('2027-03-08')]).toEqual(['game', 'sheet']);
  app.startSheet();
  await playRound(app);
  expect([offerOn('2027-03-14'), offerOn('2027-03-15')]).toEqual(['game', 'sheet']);
});

it.each([
  ['classic', 'optimal', 5],
  ['no-words', 'classic', 6],
])(
  'after %s comes %s with %i lives, but not in the week of a match',
  async (course, next, lives) => {
    const app = await graduate(course);
    const { nextStepOf, takeNextStep, dismissNextStep } =
      await import('../../../src/app/hangman/next-step');
    const step = await nextStepOf(app.study.value, JOB);
    expect(step.study.course).toMatchObject({ id: next, lives, alwaysWins: true });
    expect(
      await nextStepOf({ ...app.study.value, matchDay: app.today.value + 7 }, JOB),
    ).toBeUndefined();
    dismissNextStep(app.study.value.course);
    expect(await nextStepOf(app.study.value, JOB)).toBeUndefined();
    takeNextStep(step);
    await app.settle();
    expect(app.study.value.course).toMatchObject({ id: next, lives });
    expect(await nextStepOf(app.study.value, JOB)).toBeUndefined();
  },
);
