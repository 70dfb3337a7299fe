import { expect, it, vi } from 'vitest';
import { nextRoundIn } from '../../src/training/schedule/rests';
import { openNewDevice, openPage, playRound, setClock } from './app';

async function practise(app, cards?: number) {
  app.startRound();
  await playRound(app, cards);
}

it('turns the day at 04:00, far from UTC, and heeds the settings and a reset', async () => {
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  setClock('2027-03-01T23:00:00+14:00');
  const app = await openNewDevice();
  await app.changeSetting('newPerDay', 4);
  await app.changeSetting('knowWords', true);
  await app.settle();
  await practise(app);

  setClock('2027-03-02T03:59:00+14:00');
  app.checkDay();
  expect([app.plan.value!.left, nextRoundIn(app.study.value!)]).toEqual([[], 1]);
  setClock('2027-03-02T04:00:00+14:00');
  app.checkDay();
  expect([app.plan.value!.due.length, app.plan.value!.fresh.length]).toEqual([4, 4]);

  await app.resetDeck('hangman/toki-pona');
  expect([app.study.value!.states.size, (await app.readLog()).length]).toEqual([0, 5]);
});

it('keeps the streak over the date line', async () => {
  const streaks = [];
  for (const [zone, time, open] of [
    ['America/Los_Angeles', '2027-03-01T19:00:00-08:00', openNewDevice],
    ['Australia/Sydney', '2027-03-03T19:00:00+11:00', openPage],
  ] as const) {
    vi.stubEnv('TZ', zone);
    setClock(time);
    const app = await open();
    await app.noteWhereabouts();
    await practise(app, 1);
    streaks.push(app.streak.value);
  }
  expect(streaks).toEqual([1, 2]);
});

it('loses nothing when the clock jumps either way', async () => {
  setClock('2028-03-01T12:00');
  const app = await openNewDevice();
  await practise(app, 2);
  setClock('2027-03-01T12:00');
  app.checkDay();
  expect([app.plan.value!.due.length, app.plan.value!.fresh.length > 0]).toEqual([2, true]);
  await practise(app, 1);
  expect((await app.readLog()).map(({ day }) => day)).toEqual([
    '2028-03-01',
    '2028-03-01',
    '2027-03-01',
  ]);
  const tallies = (await app.loadDayTotals('hangman/toki-pona')).flatMap(({ cards }) => [
    ...cards.values(),
  ]);
  expect(tallies).toMatchObject(Array(3).fill({ answers: 1, slips: [] }));
});
