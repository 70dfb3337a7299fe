import { describe, expect, it } from 'vitest';
import { attemptOf } from '../../../src/course';
import { standingAnswers } from '../../../src/training/log';
import { FIRST_DAY } from '../../training/learner';
import { longHistory } from '../../training/long-history';
import { openNewDevice, openPage, setClock } from '../app';

const RIGHT = attemptOf('right', ['i']);
const WRONG = attemptOf('costly', ['w']);

async function atFirstCard() {
  const app = await openNewDevice();
  app.startRound();
  await app.moveOn(app.showing.value!);
  return { app, shown: app.showing.value! };
}

it('goes from asking through judging and saving to saved, and only then moves on', async () => {
  const { app, shown } = await atFirstCard();
  const states = [];
  app.showingState.subscribe(({ name }) => states.push(name));
  await app.moveOn(shown);
  app.noteProvisional(shown, WRONG);
  app.answer(shown, attemptOf('losing', ['w']));
  const moving = app.moveOn(shown);
  expect(app.showing.value).toBe(shown);
  await moving;
  expect(states).toEqual(['asking', 'judging', 'saving', 'saved', 'asking']);
  expect(await app.readLog()).toMatchObject([{ outcome: 'losing' }]);
});

it('undoes an answer that is still being saved, and ignores the move that was waiting', async () => {
  const { app, shown } = await atFirstCard();
  app.answer(shown, RIGHT);
  const waiting = [app.moveOn(shown), app.undo(), app.undo()];
  app.answer(shown, WRONG);
  await Promise.all(waiting);
  expect(app.showing.value!.round).toEqual(shown.round);
  expect([app.showingState.value.name, app.canUndo.value]).toEqual(['asking', false]);
  expect((await app.readLog()).map(({ kind }) => kind)).toEqual(['answer', 'undo']);
  expect(app.study.value!.states.size).toBe(0);
  expect((await openPage()).resumable('scheduled')!.at).toBe(shown.round.at);
});

it('logs a wrong letter after a hint, brings the card back once, and undoes both together', async () => {
  const { app, shown } = await atFirstCard();
  app.answer(shown, attemptOf('hinted', []));
  app.noteProvisional(shown, WRONG);
  app.answer(shown, WRONG);
  app.answer(shown, RIGHT);
  await app.moveOn(shown);
  const [{ cards }] = await app.loadDayTotals(shown.round.deck);
  expect([...cards.values()]).toMatchObject([{ slips: [{ outcome: 'hinted' }, { guess: 'w' }] }]);
  expect(app.showing.value!.round.steps).toHaveLength(shown.round.steps.length + 1);
  await app.undo();
  expect(standingAnswers(await app.readLog())).toEqual([]);
});

it('goes on without a verdict, and the slip stands', async () => {
  const { app, shown } = await atFirstCard();
  app.noteProvisional(shown, WRONG);
  await app.moveOn(shown);
  expect(app.showing.value!.round.at).toBe(shown.round.at + 1);
  expect([await app.readLog(), Object.keys(localStorage)]).toMatchObject([[WRONG], []]);
});

it("leaves the day's round alone in a drill, and keeps in it a card that the drill missed", async () => {
  const { app, shown } = await atFirstCard();
  const card = app.plan.value!.left[1];
  app.leaveRound();
  app.startPractice([card]);
  await app.moveOn(app.showing.value!);
  app.answer(app.showing.value!, WRONG);
  app.leaveRound();
  await app.flush();
  const later = await openPage();
  expect(later.resumable('scheduled')).toEqual({ ...shown.round, activeAt: expect.any(Number) });
  expect(later.plan.value!.due).toEqual([expect.objectContaining({ id: card.id })]);
});

it('does not resume a round from before a merge', async () => {
  const { app } = await atFirstCard();
  expect(app.resumable('scheduled')).not.toBeNull();
  await app.mergeBackup(longHistory(5, 2, FIRST_DAY - 900));
  await app.reloadStored();
  expect(app.resumable('scheduled')).toBeNull();
});

describe('a round at the turn of the day', () => {
  async function missedAt(time: string) {
    setClock(`2027-03-02T${time}`);
    const { app, shown } = await atFirstCard();
    app.answer(shown, WRONG);
    await app.moveOn(shown);
    return app;
  }

  it('keeps its own day, so that a retry is no first try', async () => {
    const app = await missedAt('03:58');
    setClock('2027-03-02T04:01');
    for (let card = 0; card < 5; card++) {
      app.answer(app.showing.value!, RIGHT);
      await app.moveOn(app.showing.value!);
    }
    expect(new Set((await app.readLog()).map(({ day }) => day))).toEqual(new Set(['2027-03-01']));
    expect(app.study.value!.states.get('letter:__/=i')).toMatchObject({
      right: false,
      owed: false,
    });
  });

  it.each([
    ['04:30', 2],
    ['06:00', undefined],
  ])('paused at 03:58 and opened at %s, resumes at step %s', async (time, at) => {
    await missedAt('03:58');
    setClock(`2027-03-02T${time}`);
    expect((await openPage()).resumable('scheduled')?.at).toBe(at);
  });

  it('gives an answer on a screen that lay open all night to the new day', async () => {
    const app = await missedAt('01:00');
    setClock('2027-03-02T09:00');
    app.noteProgress(app.showing.value!, []);
    app.answer(app.showing.value!, RIGHT);
    await app.flush();
    expect((await app.readLog()).at(-1).day).toBe('2027-03-02');
  });
});
