import { expect, it } from 'vitest';
import { range } from '../../../src/collections';
import { replay } from '../../../src/training/history/replay';
import { periodsOf, trendOf } from '../../../src/training/history/trend';
import { nameTrend } from '../../../src/wording/trend';
import { answerOn, FIRST_DAY } from '../learner';

const TODAY = FIRST_DAY + 13;

/** So many first tries on one day, of which so many are missed. */
function week(ago: number, missed: number, tries: number, rest = {}) {
  return range(tries).map((card) =>
    answerOn(TODAY - ago, `card ${card}`, card < missed ? 'again' : 'good', rest),
  );
}

const trendAfter = (...log) => trendOf(replay(log.flat()).days, TODAY);

it.each([
  [42, 21, 210, 'fewer'],
  [21, 42, 210, 'more'],
  [42, 29, 210, 'same'],
  [42, 28, 210, 'fewer'],
  [0, 0, 20, 'same'],
  [19, 0, 19, 'too-few'],
])('%i misses and then %i, in %i tries a week, are %s', (before, now, tries, change) => {
  expect(trendAfter(week(14, 99, 99), week(7, before, tries), week(6, now, tries)).change).toBe(
    change,
  );
});

it('counts only the first answer of a day in its rounds, and no first sight', () => {
  const log = [week(7, 5, 30), week(0, 3, 30)];
  const others = [
    week(0, 40, 40, { mode: 'practice' }),
    week(0, 40, 40, { mode: 'practice', game: 'a game' }),
    week(0, 40, 40, { mode: 'play' }),
    week(1, 40, 40, { outcome: 'new' }),
    week(1, 40, 40),
    week(2, 0, 40, { outcome: 'known' }),
    week(3, 1, 1, { card: 'rescue:__/a' }),
  ];
  expect(trendAfter(...others, ...log, week(0, 30, 30))).toEqual(trendAfter(...log));
  expect(trendAfter(...log).now).toMatchObject({ tries: 30, missedPositions: 3, missedWords: 0 });
});

it('groups days into periods that end today, leaving out other days', () => {
  const { days } = replay(
    [9, 4, 3, 0, -400].flatMap((ago) => week(ago, 1, 1, ago ? {} : { named: [] })),
  );
  expect(periodsOf(days, TODAY - 4, TODAY, 3)).toEqual([
    { first: TODAY - 4, last: TODAY - 3, tries: 2, missedPositions: 2, missedWords: 0 },
    { first: TODAY - 2, last: TODAY, tries: 1, missedPositions: 0, missedWords: 1 },
  ]);
});

it.each([
  [21, 12, 'Too soon to tell a change from chance'],
  [12, 21, 'Too soon to tell a change from chance'],
  [14, 12, 'About the same as the week before'],
])('heads %i and then %i misses in 100, which may be chance, "%s"', (earlier, later, name) => {
  const [before, now] = [earlier, later].map((missedWords) => ({
    tries: 100,
    missedPositions: 0,
    missedWords,
  }));
  expect(nameTrend({ change: 'same', before, now })).toBe(name);
});
