import { describe, expect, it, vi } from 'vitest';
import { range } from '../../../src/collections';
import { messageOf } from '../../../src/errors';
import { rowsOf } from '../../../src/games/wordle/clues';
import { parseBackup } from '../../../src/storage/backup/backup-format';
import { asOneHistory } from '../../../src/storage/history/wordle-decks';
import { hashText } from '../../../src/text';
import { formatDay } from '../../../src/training/days';
import { lossTrendOf } from '../../../src/training/history/loss-trend';
import { standingAnswers } from '../../../src/training/log';
import { countsOf } from '../../../src/training/schedule/counts';
import { describeDateFlaw } from '../../../src/wording/game-date';
import { replay } from '../../../src/training/history/replay';
import { shippedLists } from '../../shipped';
import { dumpOf, fixture, loadDump } from '../../storage/database';
import { answerOn } from '../../training/learner';
import { JOB, fill, openNewDevice, openPage, restoreBackup, setClock } from '../app';

const DECK = 'wordle/classic';
const GAME = {
  guesses: ['adieu', 'story', 'crane'],
  answer: 'crane',
  hard: false,
  date: '2027-03-01',
};

async function courseIn(app) {
  const { loadCourse } = await import('../../../src/app/wordle/course');
  // The first load may take over a release's settings, and so change the request.
  await loadCourse(app.requestFor(DECK), JOB);
  await app.loadStates(DECK);
  return loadCourse(app.requestFor(DECK), JOB);
}

describe.each([
  ['7ef067b', 'database', 'Mine, renamed'],
  ['7ef067b', 'backup', 'Mine, renamed'],
  ['bb02ffe', 'database', 'Mine'],
  ['bb02ffe', 'backup', 'Mine'],
])('%s’s %s, with a deck of newer lists,', (release, source, name) => {
  const backup = parseBackup(fixture(`${release}-backup`));
  const former = `wordle/${backup.lists.find(({ guesses }) => guesses).id}`;
  const open = async () => {
    setClock(new Date(backup.log.at(-1).time + 60_000).toISOString());
    const app = await openNewDevice(async () => {
      if (source === 'database') await loadDump(dumpOf(`${release}-database`));
    });
    if (source === 'backup') await restoreBackup(app, backup);
    return app;
  };

  it('opens with the same lists, games, known replies, name and match day', async () => {
    const app = await open();
    const course = await courseIn(app);
    const study = app.studyOf(course);
    const [games, answers] = [true, false].map((wanted) =>
      backup.log.filter(
        ({ deck, card }) => deck?.startsWith('wordle/') && card.startsWith('game:') === wanted,
      ),
    );
    expect([course.own.name, formatDay(study.matchDay)]).toEqual(['Newer', '2027-01-25']);
    expect(app.ownCourses(DECK).map((spec) => app.ownNameOf(DECK, spec))).toEqual([name]);
    expect((await app.loadGames(DECK)).map(({ id }) => id).sort()).toEqual(
      games.map(({ id }) => id).sort(),
    );
    const asItWas = replay(answers.filter(({ deck }) => deck === former)).cards;
    expect([...study.states.values()]).toEqual(
      expect.arrayContaining(asItWas.map((state) => ({ ...state, deck: DECK }))),
    );
    expect(countsOf(study).positions).toEqual({ known: 4, total: 97 });
    if (source === 'database')
      expect((await app.loadLocal(`game:${DECK}`)).game.guesses).toEqual(['fjord']);
    expect(await app.readLog()).toEqual(backup.log);
  });

  it('exports each answer once, and is emptied by one Reset, which can be undone', async () => {
    const app = await open();
    const { historyFile } = await import('../../../src/app/backup/exports');
    const rows = (
      await (
        await historyFile(
          () => '',
          async () => undefined,
          JOB,
        )
      ).text()
    )
      .split('\r\n')
      .filter((row) => row.includes('wordle/'));
    const times = backup.log.flatMap(({ deck, time, card }) =>
      deck?.startsWith('wordle/') ? `${time} ${card}` : [],
    );
    expect(rows).toHaveLength(new Set(times).size);

    await app.loadStates(DECK);
    const before = app.statesOf(DECK);
    await app.resetDeck(DECK);
    await restoreBackup(app, {
      ...backup,
      log: [...backup.log, { ...answerOn(1, 'other', 'good'), order: 1 }],
    });
    expect([app.statesOf(DECK).size, await app.loadGames(DECK)]).toEqual([0, []]);
    await app.undoReset(DECK);
    expect(app.statesOf(DECK)).toEqual(before);
  });
});

describe('a release’s copies', () => {
  const answer = (id, deck, order, rest = {}) => ({
    ...answerOn(1, 'word:=salet', 'good', { id, deck, ...rest }),
    order,
  });
  const copy = (entry, deck) => ({ ...entry, deck, id: hashText(`${deck} ${entry.id}`) });
  const reset = (deck) => ({ id: deck, kind: 'reset', deck, order: 9 });
  const [old, fresh] = [answer('old', DECK, 1, { game: 'game' }), answer('fresh', 'wordle/a', 2)];
  const log = [old, copy(old, 'wordle/a'), fresh];
  const standing = (...more) =>
    standingAnswers(asOneHistory([...log, ...more])).map(({ id }) => id);

  it('count once, however often they were copied on', () => {
    expect(standing(...log.slice(1).map((entry) => copy(entry, 'wordle/b')))).toEqual([
      'old',
      'fresh',
    ]);
  });

  it('outlast the reset of one of their decks', () => {
    expect([standing(reset(DECK)), standing(reset('wordle/a'))]).toEqual([
      ['old', 'fresh'],
      ['old'],
    ]);
    expect(standing(reset(DECK), reset('wordle/a'))).toEqual([]);
  });

  it('go with the game whose faults they are', () => {
    expect(standing({ id: 'undo', kind: 'undo', undoes: 'game', order: 9 })).toEqual(['fresh']);
  });
});

it('gives one game one grade under the lists in use, whenever it was entered, with its opener counted', async () => {
  const app = await openNewDevice();
  const { gradeGames, gradeOf } = await import('../../../src/app/wordle/grades');
  const { answers } = shippedLists();
  const lists = {
    short: answers.filter((word, place) => place % 20 === 0 || word === 'crane'),
    long: answers.filter((word, place) => place % 8 === 0 || word === 'crane'),
  };
  const use = (id) =>
    app.saveList(DECK, {
      id,
      name: id,
      words: lists[id],
      guesses: ['salet', ...GAME.guesses],
      deleted: false,
    });
  const grades = async () => {
    const onSome = vi.fn();
    await gradeGames(await courseIn(app), JOB, onSome);
    return onSome.mock.lastCall[0].map(({ grade }) => grade);
  };
  await use('short');
  await app.keepEntered(await courseIn(app), GAME, undefined);
  const [first] = await grades();
  await use('long');
  await app.keepEntered(await courseIn(app), GAME, undefined);
  const updated = await grades();
  expect(updated[0]).toEqual(updated[1]);
  expect(updated[0].values[0].guess.total).toBeGreaterThan(2 * first.values[0].guess.total);
  expect(updated[0].loss).toBeGreaterThanOrEqual(
    (updated[0].values[0].guess.total - updated[0].values[0].rival.total) / lists.long.length,
  );
  expect(await gradeOf(await courseIn(app), rowsOf(GAME.guesses, 'crane'), 'crane', JOB)).toEqual(
    updated[0],
  );
  await app.changeSetting(`lists:${DECK}`, 'short');
  expect(await grades()).toEqual([first, first]);
});

it('leaves one version of a game that two tabs correct, and of one whose correction is refused', async () => {
  const [tab, other] = [await openNewDevice(), await openPage()];
  const course = { deck: DECK, id: 'second' };
  const targets = async () => (await tab.loadGames(DECK)).map(({ target }) => target);
  const id = await tab.keepEntered(course, GAME, undefined);
  await tab.flush();
  for (const [app, answer] of [
    [tab, 'crate'],
    [other, 'craze'],
  ]) {
    await app.keepEntered(course, { ...GAME, answer }, id);
    await app.flush();
  }
  expect(await targets()).toEqual(['craze']);
  fill('log', ({ kind }) => kind === 'undo');
  await other.keepEntered(course, GAME, id);
  await other.flush();
  expect(await targets()).toEqual(['craze']);
});

it.each([
  [{}, []],
  [
    { guesses: ['salet', 'courd', 'lolly'], answer: 'lolly', hard: true },
    ['Guess 2 breaks its mode. Hard mode: letter 3 must be l.'],
  ],
  [{ date: '2027-02-01' }, ['You have a game of that date already.']],
  [{ answer: 'crnae' }, ['It ends on “crnae”, which is in no list.']],
])('asks before keeping %o', async (change, doubts) => {
  const app = await openNewDevice();
  expect(
    app.doubtsAbout({ ...GAME, ...change }, shippedLists(), [{ setup: { date: '2027-02-01' } }]),
  ).toEqual(doubts);
});

it.each([
  ['2027-03-02', undefined],
  ['2027-03-03', 'That day has not come yet.'],
  ['0026-03-01', 'Give the whole date, with a year such as 2026.'],
  ['', 'Give the whole date, with a year such as 2026.'],
])('at 00:30 on 2 March, the date %s gets: %s', (date, flaw) => {
  expect(describeDateFlaw(date, new Date('2027-03-02T00:30').getTime())).toBe(flaw);
});

it('finds the trend of a month’s games beside one from a year ago', () => {
  const month = range(29).map((back) => ({
    day: 400 - back,
    loss: back < 14 ? 0.1 + back / 1000 : 0.5,
  }));
  expect(lossTrendOf([{ day: 35, loss: 0 }, ...month], 400)).toEqual(lossTrendOf(month, 400));
  expect(lossTrendOf(month, 400)).toMatchObject({ change: 'fewer', days: 14 });
});

it('says that storage is full when it refuses newer lists, and goes by them all the same', async () => {
  const app = await openNewDevice();
  fill('lists');
  await app.saveList(DECK, {
    id: 'new',
    name: 'New',
    words: ['crane', 'slate'],
    guesses: ['crane'],
    deleted: false,
  });
  expect([app.storageFailure.value, (await courseIn(app)).lists.answers]).toEqual([
    'full',
    ['crane', 'slate'],
  ]);
  expect(messageOf(new DOMException('', 'QuotaExceededError'))).not.toBe('');
});
