import { expect, test } from 'vitest';
import { flawOfRows, resultOf, rowsOf } from '../../../src/games/wordle/clues';
import { allowedAtStart, hardModeFlaw } from '../../../src/games/wordle/hard-mode';
import { parseRows, rowKey } from '../../../src/games/wordle/score';
import { ScoreTable } from '../../../src/games/wordle/solver/score-table';
import { obeysHardMode } from './plain';

const rows = (keys: string) => parseRows(keys.split(' '))!;
const misses = (count: number) => rowsOf(Array(count).fill('moist'), 'crane');

test('a row has one spelling', () => {
  const row = { word: 'salet', colours: '01200' };
  expect([rowKey(row), parseRows(['salet-01200'])]).toEqual(['salet-01200', [row]]);
});

test.each(['sale-01200', 'salets-01200', 'salet-012001', 'salet-01203', 'SALET-01200'])(
  '%s spoils a list of rows',
  (key) => expect(parseRows(['crane-00000', key])).toBeUndefined(),
);

test.each([
  [misses(6), undefined],
  [misses(7), { flaw: 'too-many-rows' }],
  [
    rowsOf(['moist', 'cran'], 'crane'),
    { flaw: 'bad-word', index: 1, cause: { flaw: 'too-short' } },
  ],
  [rows('crane-22222 moist-00000'), { flaw: 'after-win', index: 1, word: 'moist' }],
  [rows('moist-00000 crane-22221'), { flaw: 'impossible-row', index: 1, word: 'crane' }],
  [rows('moist-00000 crane-20000 cloud-00000'), { flaw: 'clash', index: 2, earlier: 1 }],
  [rows('crane-11000 moist-11000 bulky-11000'), { flaw: 'clash', index: 2, earlier: -1 }],
])('names the first row with a flaw (%#)', (given, flaw) => {
  expect({ flaw: flawOfRows(given) }).toMatchObject({ flaw });
});

test('a game is lost at the sixth guess, unless that wins it', () => {
  const games = [misses(5), misses(6), [...misses(5), ...rows('crane-22222')]];
  expect(games.map(resultOf)).toEqual([null, 'lost', 'won']);
});

test.each([
  ['crane-00200', 'about', { flaw: 'green-moved', letter: 'a', place: 2 }],
  ['crane-01000', 'moist', { flaw: 'letter-unused', letter: 'r', another: false }],
  ['speed-00110', 'crane', { flaw: 'letter-unused', letter: 'e', another: true }],
])('after %s, hard mode says why not %s', (key, word, flaw) => {
  expect(hardModeFlaw(rows(key), word)).toEqual(flaw);
});

test.each([true, false])('the solver is allowed what a player is, with hard mode %s', (hard) => {
  const words = ['crane', 'react', 'speed', 'erase', 'geese', 'trace', 'moist', 'eerie'];
  const table = new ScoreTable(words, []);
  const start = allowedAtStart(table, hard);
  for (const [answer, hidden] of table.words.entries()) {
    for (const first of table.words.keys()) {
      let allowed = start;
      const played: string[] = [];
      for (const guess of [first, (first + 3) % words.length]) {
        allowed = allowed.after(guess, table.scoreOf(guess, answer));
        played.push(table.words[guess]);
        expect([...allowed.guesses()].map((index) => table.words[index])).toEqual(
          table.words.filter((word) => !hard || obeysHardMode(word, played, hidden)),
        );
      }
    }
  }
});
