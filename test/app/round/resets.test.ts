import { expect, it } from 'vitest';
import { answerOn, FIRST_DAY } from '../../training/learner';
import { openNewDevice } from '../app';

const DECK = 'hangman/toki-pona';

async function graduate() {
  const app = await openNewDevice();
  await app.save({ type: 'entry', draft: answerOn(FIRST_DAY - 999, 'letter:__/=i', 'good') });
  await app.save(app.lessonWrite(app.study.value!.course, '__/'));
  app.noteMilestone('final', DECK);
  app.noteMilestone('graduated', DECK);
  await app.settle();
  return app;
}

/** Its cards, its lessons, and whether it has passed the final and graduated. */
const standing = (app) => [
  app.study.value.states.size,
  app.study.value.taught.size,
  ...['final', 'graduated'].map((milestone) => app.dayOf(milestone, DECK) !== undefined),
];

it.each([1, 2, 3])(
  'one undo takes back %i resets in a row, with lessons and graduation',
  async (count) => {
    const app = await graduate();
    for (let reset = 0; reset < count; reset++) await app.resetDeck(DECK);
    expect(standing(app)).toEqual([0, 0, false, false]);
    await app.undoReset(DECK);
    expect([standing(app), await app.lastReset(DECK)]).toEqual([[1, 1, true, true], undefined]);
  },
);

it('undoes one reset at a time where cards were answered between them', async () => {
  const app = await graduate();
  await app.resetDeck(DECK);
  await app.save({ type: 'entry', draft: answerOn(FIRST_DAY - 998, 'other', 'good') });
  await app.resetDeck(DECK);
  await app.undoReset(DECK);
  expect(standing(app)).toEqual([1, 0, false, false]);
  await app.undoReset(DECK);
  expect(standing(app)).toEqual([2, 1, true, true]);
});

it('sets aside a graduation that the reset of an earlier version left, but none earned since', async () => {
  const app = await graduate();
  const reset = { ...app.stamp(), kind: 'reset', deck: DECK, time: Date.now() + 1000 };
  await app.save({ type: 'entry', draft: reset });
  await app.save({ type: 'setting', key: `final:${DECK}`, value: reset.day, time: reset.time + 1 });
  await app.clearMilestonesBeforeReset(DECK);
  expect(standing(app)).toEqual([0, 1, true, false]);
  await app.undoReset(DECK);
  expect(standing(app)).toEqual([1, 1, true, true]);
});
