/** The fixtures were written by the app in a real browser. They are frozen: never edit them. */
import { beforeEach, describe, expect, it } from 'vitest';
import { makeCourse as kilordleCourse } from '../../src/games/kilordle/course';
import { makeCourse as wordleCourse } from '../../src/games/wordle/course';
import { readBackup } from '../../src/storage/backup/backup';
import { parseBackup } from '../../src/storage/backup/backup-format';
import { mergeBackup } from '../../src/storage/backup/merge';
import { readCardStates } from '../../src/storage/history/caches';
import { readDayTotals } from '../../src/storage/history/day-totals';
import { shipped, shippedCourse, shippedLists, shippedTree } from '../shipped';
import { answerOn, FIRST_DAY } from '../training/learner';
import {
  append,
  dumpOf,
  expectCachesToEqualReplay,
  fixture,
  freshDatabase,
  loadDump,
} from './database';

const COURSES = [
  shippedCourse(),
  wordleCourse('second', shippedLists(), shippedTree()),
  kilordleCourse('shortest', shippedLists(), shipped('kilordle.shortest')),
];

const backup = JSON.parse(fixture('backup'));
const dump = dumpOf('database');
const recordsOf = (store: string) =>
  dump.stores.find(({ name }) => name === store).records.map(({ value }) => value);

const totalsIn = (days) =>
  days.flatMap(({ day, cards }) =>
    [...cards].map(
      ([
        card,
        {
          answers,
          games,
          wins,
          slips,
          misses = slips.length,
          instead = slips.flatMap(({ guess }) => guess ?? []),
        },
      ]) => ({ day, card, answers, misses, games, wins, instead }),
    ),
  );

beforeEach(freshDatabase);

describe.each([
  ['database', () => loadDump(dump)],
  ['backup', () => mergeBackup(parseBackup(fixture('backup')))],
])('a %s of format 1', (_, load) => {
  it('opens whole, with the schedule and totals that it had', async () => {
    await load();
    expect(new Set(backup.log.map(({ kind }) => kind))).toEqual(
      new Set(['answer', 'undo', 'reset']),
    );
    expect(await readBackup()).toEqual(backup);
    expect(backup.lists).toMatchObject([{ name: 'Español', glosses: { año: 'year' } }]);
    for (const deck of [...COURSES.map((course) => course.deck), `hangman/${backup.lists[0].id}`]) {
      const ofDeck = (store: string) => recordsOf(store).filter((record) => record.deck === deck);
      // The caches have since gained some fields, and lost those that removed charts drew.
      expect(await readCardStates(deck)).toMatchObject(ofDeck('cards'));
      expect(totalsIn(await readDayTotals(deck))).toEqual(totalsIn(ofDeck('days')));
    }
  });

  it('still names cards of the courses, and takes new answers', async () => {
    await load();
    for (const { deck, cards } of COURSES) {
      const answered = (await readCardStates(deck)).map(({ card }) => card);
      expect(answered.length).toBeGreaterThan(1);
      // Word cards have taken the place of the short finish cards.
      const asked = answered.filter((id) => !id.startsWith('finish:'));
      expect(cards.map(({ id }) => id)).toEqual(expect.arrayContaining(asked));
      await append(answerOn(FIRST_DAY, answered[0], 'good', { deck }));
    }
    await expectCachesToEqualReplay();
  });
});
