import { describe, expect, it } from 'vitest';
import { matchOf } from '../../../src/training/schedule/match/match-phase';
import { FIRST_DAY } from '../../training/learner';
import { longHistory } from '../../training/long-history';
import { openNewDevice, openPage, playRound, restoreBackup, setClock } from '../app';

const DECK = 'hangman/toki-pona';
const SERIES = ['daily', 'rehearsal', 'final'];

async function withEverythingBegun() {
  const app = await openNewDevice();
  const { course } = app.study.value;
  app.startRound();
  await playRound(app, 1);
  app.startPractice(course.cards.slice(0, 2));
  app.leaveRound();
  const game = { id: 'g', opponent: 'honest', word: 'mu', lives: 6, guesses: ['i'] };
  for (const name of SERIES) (await app.openSeries(course, name)).begin({ games: [game], at: 0 });
  (await app.openGames(course)).begin(game);
  await app.flush();
  return app;
}

async function inProgress(app) {
  await app.settle();
  const { course } = app.study.value;
  const held = {
    round: app.resumable('scheduled'),
    drill: app.resumable('practice'),
    game: (await app.openGames(course)).game.value,
  };
  for (const name of SERIES) held[name] = (await app.openSeries(course, name)).game.value;
  return Object.keys(held).filter((name) => held[name]);
}

it.each([
  ['nothing', async () => {}, ['round', 'drill', 'game', ...SERIES]],
  ['a Reset', (app) => app.resetDeck(DECK), []],
  ['a merge', (app) => restoreBackup(app, longHistory(5, 2, FIRST_DAY - 900)), ['game']],
  ['a change of course', (app) => app.chooseCourse(DECK, 'optimal'), ['game']],
])(
  'after %s, what is left in progress is the same here and after a restart',
  async (_, act, left) => {
    const app = await withEverythingBegun();
    await act(app);

    expect([await inProgress(app), await inProgress(await openPage())]).toEqual([left, left]);
  },
);

it('Keep going leaves the day done, and goes on from where it was left', async () => {
  const app = await openNewDevice();
  app.startRound();
  await playRound(app);
  const { length } = app.moreToDo().cards;

  app.keepGoing();
  app.leaveRound();
  expect([app.stepsToStart(), app.moreToDo().kind]).toEqual([[], 'new']);
  app.keepGoing();
  await playRound(app, 1);
  expect([app.stepsToStart(), app.moreToDo().cards.length]).toEqual([[], length - 1]);
});

it('a round from 03:58 to 04:08 is one day of the streak, with its game and its faults', async () => {
  setClock('2027-03-02T03:58');
  const app = await openNewDevice();
  app.startRound();
  const { id } = app.showing.value.round;
  await playRound(app);

  setClock('2027-03-02T04:08');
  app.checkDay();
  const { course } = app.study.value;
  const slot = await app.openDailyGame(course, id);
  app.moveInSeries(course, slot, {
    ...slot.game.value.games[0],
    word: 'mu',
    guesses: [...'wjsnlp'],
  });
  await app.flush();
  await app.judgeGames(course);

  const log = await app.readLog();
  expect(log.some(({ game }) => game)).toBe(true);
  expect([[...new Set(log.map(({ day }) => day))], app.streak.value]).toEqual([['2027-03-01'], 1]);
});

describe('the rehearsal', () => {
  it.each([
    [2, true],
    [1, false],
  ])('played %i days before the match, is due on the eve: %s', async (days, isDue) => {
    setClock(`2027-03-0${9 - days}T12:00`);
    const app = await openNewDevice();
    await app.setMatchDay(DECK, '2027-03-09');
    const { course } = app.study.value;
    const slot = await app.openSeries(course, 'rehearsal');
    app.enterRehearsal(course, slot);
    for (const game of slot.game.value.games)
      app.moveInSeries(course, slot, { ...game, guesses: [...new Set(game.word)] });

    setClock('2027-03-08T13:00');
    app.checkDay();
    expect(matchOf(app.study.value)).toMatchObject({ phase: 'eve', isRehearsalDue: isDue });
    app.enterRehearsal(course, slot);
    expect(slot.isRehearsing()).toBe(isDue);
  });
});
