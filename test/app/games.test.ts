import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isRescue } from '../../src/course';
import { resultOf } from '../../src/games/hangman/play/game';
import { gameOfEntry } from '../../src/games/hangman/play/logged';
import { isOnCourse } from '../../src/games/hangman/play/review';
import { STANDARD_RULES } from '../../src/games/hangman/rules/house-rules';
import { versionOf } from '../../src/games/hangman/rules/version';
import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { parseBackup } from '../../src/storage/backup/backup-format';
import { formatDay } from '../../src/training/days';
import { mistakesIn, troubleSpots } from '../../src/training/history/mistakes';
import { rescuesOf } from '../../src/training/schedule/study';
import { habitFinder } from '../../src/games/hangman/course/habits';
import { answerOn } from '../training/learner';
import { fill, openNewDevice, openPage, playRound, restoreBackup, setClock } from './app';

const DECK = 'hangman/toki-pona';
const OPENING = 'letter:____/=a';
const LOST = { id: 'lost', opponent: 'paper', word: 'laso', lives: 6, guesses: [...'awjmkpn'] };

async function keep(app, game) {
  const { course } = app.study.value;
  await app.keepGame(course, app.entryOf(course, { ...LOST, ...game }));
  await app.judgeGames(course);
  return (await app.readLog()).filter((entry) => entry.game === (game.id ?? LOST.id));
}

async function answerAll(app, cards: string[], daysAgo = 0) {
  for (const card of cards)
    await app.save({ type: 'entry', draft: answerOn(app.today.value - daysAgo, card, 'good') });
}

const rescuesDue = (app) => app.plan.value.due.map(({ id }) => id).filter(isRescue);

it('makes a fault at a taught position a miss of its card, until the game is removed', async () => {
  const app = await openNewDevice();
  await answerAll(app, [OPENING], 1);
  const before = app.study.value.states.get(OPENING);
  const [fault] = await keep(app, { guesses: [...'wlaso'] });
  expect(fault).toMatchObject({ card: OPENING, guesses: ['w'], mode: 'practice', rating: 'again' });
  expect(app.counts.value.positions.known).toBe(0);
  await app.removeGame(LOST.id);
  expect([await app.loadGames(DECK), app.study.value.states.get(OPENING)]).toEqual([[], before]);
  expect(mistakesIn(await app.loadDayTotals(DECK))).toEqual([]);
});

it('asks the position where a game was lost, daily and in no count, until it is mended', async () => {
  setClock('2027-03-01T12:00');
  const app = await openNewDevice();
  const counts = app.counts.value;
  const [rescue, ...others] = (await keep(app, {})).filter(({ mode }) => mode === 'practice');
  expect([rescue.outcome, others]).toEqual(['losing', []]);
  const due = [];
  for (const day of [1, 2, 3, 4, 5]) {
    setClock(`2027-03-0${day}T13:00`);
    app.checkDay();
    due.push(rescuesDue(app).length);
    await answerAll(app, rescuesDue(app));
  }
  expect([due, app.counts.value]).toEqual([[1, 1, 1, 1, 0], counts]);
});

it('drops a rescue card with its game, even after it has been answered', async () => {
  const app = await openNewDevice();
  await keep(app, {});
  await answerAll(app, rescuesDue(app), 1);
  await app.removeGame(LOST.id);
  expect(rescuesOf(app.study.value)).toEqual([]);
});

it.each([
  ["the course's own letters", { word: 'mu', guesses: [...'iukptm'] }],
  ['an equally good letter', { word: 'ko', guesses: [...'iuok'] }],
  ['guesses that were given', { given: 7 }],
  ['a game with a clue', { opponent: 'clue' }],
])('finds no fault in %s', async (_, game) => {
  expect(await keep(await openNewDevice(), game)).toEqual([]);
});

it('judges a game that the last page had no time for', async () => {
  const app = await openNewDevice();
  const draft = {
    ...answerOn(app.today.value, '', 'again', { mode: 'play' }),
    ...app.entryOf(app.study.value.course, LOST),
  };
  await app.save({ type: 'entry', draft }, app.localWrite(`unjudged:${DECK}`, [LOST.id]));
  const later = await openPage();
  await later.judgeGames(later.study.value.course);
  expect(rescuesDue(later)).toHaveLength(1);
});

it('doubles no game and no fault when a backup is merged twice', async () => {
  const first = await openNewDevice();
  await keep(first, {});
  const backup = parseBackup(JSON.stringify(await first.readBackup()));
  const mistakes = mistakesIn(await first.loadDayTotals(DECK));
  const app = await openNewDevice();
  for (const copy of [backup, backup]) await app.mergeBackup(copy);
  await app.reloadStored();
  await app.judgeGames(app.study.value.course);
  expect(await app.loadGames(DECK)).toHaveLength(1);
  expect(mistakesIn(await app.loadDayTotals(DECK))).toEqual(mistakes);
  expect(rescuesDue(app)).toHaveLength(1);
});

it('reviews a game by the rules that it was played under', async () => {
  const app = await openNewDevice();
  await app.setRules(DECK, { lives: 3, added: ['kapa'], removed: ['kala'] });
  await app.settle();
  await keep(app, { word: 'kapa', lives: 3, guesses: [...'akp'] });
  await app.setRules(DECK, STANDARD_RULES);
  await app.settle();
  const game = gameOfEntry((await app.loadGames(DECK))[0], 6);
  const { list } = await app.courseOfGame(app.study.value.course, game);
  expect([game.lives, versionOf(list), list.words.includes('kala')]).toEqual([
    3,
    game.setup.list,
    false,
  ]);
});

it("lists a released history's games, and finds its mistakes, but no faults", async () => {
  const app = await openNewDevice();
  const backup = parseBackup(readFileSync('test/fixtures/format-1/backup.json', 'utf8'));
  await app.mergeBackup({ ...backup, settings: {} });
  await app.reloadStored();
  await app.judgeGames(app.study.value.course);
  const games = (await app.loadGames(DECK)).map((entry) => [gameOfEntry(entry, 6), entry.outcome]);
  expect(games).not.toEqual([]);
  for (const [game, outcome] of games)
    expect([game.setup, resultOf(game)]).toEqual([undefined, outcome]);
  const mistakes = mistakesIn(await app.loadDayTotals(DECK));
  expect(mistakes.map(habitFinder(app.study.value.course, () => 0))).toContain('dead-letter');
  expect(await app.readLog()).toEqual(backup.log);
});

it('finds the faults of two games that are kept at once', async () => {
  const app = await openNewDevice();
  const { course } = app.study.value;
  await Promise.all(
    ['one', 'two'].map((id) => app.keepGame(course, app.entryOf(course, { ...LOST, id }))),
  );
  await app.judgeGames(course);
  expect(new Set((await app.readLog()).flatMap(({ game }) => game ?? []))).toEqual(
    new Set(['one', 'two']),
  );
  expect(await app.loadLocal(`unjudged:${DECK}:one`)).toBeUndefined();
});

it.each([
  ['a new round', 0],
  ['a round that is half done', 2],
])("asks a game's fault first in %s, though its card was settled", async (_, played) => {
  const app = await openNewDevice();
  await answerAll(app, [OPENING]);
  if (played > 0) {
    app.startRound();
    await playRound(app, played);
  }
  await keep(app, { guesses: [...'wlaso'] });
  app.startRound();
  const { steps, at } = app.showing.value.round;
  expect([steps[at].id, at > 0]).toEqual([OPENING, played > 0]);
});

it('honours an undo while storage is full', async () => {
  const app = await openNewDevice();
  await answerAll(app, [OPENING]);
  const [{ id }] = await app.readLog();
  const free = fill('log');
  await app.save({ type: 'entry', draft: { ...app.stamp(), kind: 'undo', undoes: id } });
  expect([
    app.storageFailure.value,
    app.counts.value.positions.known,
    await app.loadDayTotals(DECK),
  ]).toEqual(['full', 0, []]);
  free();
  await app.flush();
  expect([app.storageFailure.value, app.counts.value.positions.known]).toEqual([null, 0]);
});

it('drops the faults of a game that another device removed before they were found', async () => {
  const app = await openNewDevice();
  await keep(app, {});
  const undo = { ...app.stamp(), kind: 'undo', undoes: LOST.id, order: Date.now() + 9999 };
  await restoreBackup(app, { ...EMPTY_BACKUP, log: [undo] });

  expect([rescuesDue(app), mistakesIn(await app.loadDayTotals(DECK))]).toEqual([[], []]);
});

describe('an equally good letter in place of a card’s', () => {
  const CARD = 'letter:__/iu=a';
  const game = { word: 'ko', guesses: [...'iuok'] };

  it.each([
    ['daily', true],
    ['rehearsal', true],
    ['final', true],
    ['honest', false],
    ['paper', false],
  ])(
    'in a %s game counts towards a habit, and brings its card back: %s',
    async (opponent, comes) => {
      const app = await openNewDevice();
      await answerAll(app, [CARD]);
      const [fault] = await keep(app, { ...game, opponent });
      expect(fault).toMatchObject({ card: CARD, outcome: 'off-course', guesses: ['o'] });
      expect(app.plan.value.due.some(({ id }) => id === CARD)).toBe(comes);
      const mistakes = mistakesIn(await app.loadDayTotals(DECK));
      expect(mistakes.map(habitFinder(app.study.value.course, () => undefined))).toEqual([
        'skipping',
      ]);
      expect(troubleSpots(mistakes, app.study.value)).toHaveLength(Number(comes));
      expect(isOnCourse(app.study.value.course, { ...LOST, ...game })).toBe(false);
    },
  );

  it('says nothing of a card that was taught after the game’s date', async () => {
    const app = await openNewDevice();
    await answerAll(app, [CARD]);
    expect(await keep(app, { ...game, date: formatDay(app.today.value - 1) })).toEqual([]);
  });
});
