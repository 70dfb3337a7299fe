import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/collections';
import { NO_LIMIT } from '../../../../src/games/effort';
import { flawOfRows, poolFor, rowsOf } from '../../../../src/games/wordle/clues';
import { listsFor } from '../../../../src/games/wordle/lists';
import { pickAnswer } from '../../../../src/games/wordle/play/game';
import { judgedAmong, luckOf, skillOf } from '../../../../src/games/wordle/play/review';
import {
  ANSWER_ROW,
  BLANK_GAME,
  enterRow,
  eraseLetter,
  gameIn,
  typeLetter,
} from '../../../../src/games/wordle/play/typed-game';
import { answersLeft, isWin } from '../../../../src/games/wordle/score';
import { Adviser } from '../../../../src/games/wordle/solver/adviser';
import { outcomeOf } from '../../../../src/games/wordle/verdict';
import { seededRandom } from '../../../../src/random';
import { describeValue } from '../../../../src/ui/wordle/Explanation';
import {
  describeCost,
  describeLuck,
  describeWholeGame,
} from '../../../../src/wording/wordle/review';
import { shippedLists } from '../../../shipped';
import { colours } from '../plain';

const lists = shippedLists();
const adviser = new Adviser(lists);

function verdictOn(played: string[], answer: string, word: string) {
  const rows = rowsOf(played, answer);
  const { guess, best } = adviser.compare({ rows, hard: false }, word, NO_LIMIT);
  return { rows, answers: answersLeft(lists.answers, rows), guess, rival: best };
}

test('rows are contradictory only if no five letters at all give them', () => {
  const word = fc.stringMatching(/^[abc]{5}$/);
  const strings = range(4 ** 5).map((number) =>
    number
      .toString(4)
      .padStart(5, '0')
      .replace(/\d/g, (digit) => 'abcz'[digit]),
  );
  const row = fc
    .tuple(word, word)
    .map(([word, hidden]) => ({ word, colours: colours(word, hidden) }));
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 2 }), (rows) => {
      fc.pre(!isWin(rows[0]));
      const possible = strings.some((hidden) =>
        rows.every((row) => colours(row.word, hidden) === row.colours),
      );
      seen.add(possible);
      expect(flawOfRows(rows) === undefined).toBe(possible);
    }),
    { seed: 15, numRuns: 300 },
  );
  expect(seen.size).toBe(2);
});

test.each([
  ['crane', 'guano'],
  ['tarse', 'emoji'],
  ['crane', 'qwxzy'],
])('%s %s can be judged, though the answer is not listed', (opener, answer) => {
  const rows = rowsOf([opener, answer], answer);
  const pool = poolFor(lists, rows);
  const among = judgedAmong(lists, pool, rows.slice(0, 1));
  const needed = listsFor(lists, among, [opener, answer]);
  const { guess } = new Adviser(needed).compare(
    { rows: rows.slice(0, 1), hard: false },
    answer,
    () => true,
  );
  expect([flawOfRows(rows), pool.widened, pool.words.includes(answer), guess.word]).toEqual([
    undefined,
    true,
    true,
    answer,
  ]);
});

test('the pool widens only where it must', () => {
  expect(poolFor(lists, rowsOf(['tarse'], 'emoji')).widened).toBe(false);
  expect(poolFor(lists, rowsOf(['tarse'], 'emoji'), 'emoji').widened).toBe(true);
  expect(poolFor(lists, rowsOf(['guans'], 'guano')).widened).toBe(true);
  expect(listsFor(lists, ['bingo'], ['salet'])).toBe(lists);
});

test('a grade tells a hair from a blunder, and a hair passes on a card', () => {
  const verdicts = ['courd', 'round', 'bingo', 'fuzzy', 'salet'].map((word) =>
    verdictOn(['salet'], 'bingo', word),
  );
  expect(verdicts.map(skillOf)).toEqual(['best', 'close', 'loose', 'mistake', 'blunder']);
  expect(verdicts.slice(0, 3).map(outcomeOf)).toEqual(['off-course', 'off-course', 'costly']);
  expect(describeCost(verdicts[1])).toBe('courd takes 0.01 fewer guesses on average.');
});

test('the line for a whole game blames only what is known', () => {
  const value = (total: number, sure: boolean) => ({ word: 'x', total, sure, exact: false });
  const turn = (guess, rival) => ({ rows: [], answers: Array(10).fill('x'), guess, rival });
  const line = (verdicts, hard = false) => describeWholeGame(verdicts, [], hard).slice(0, -1);
  expect(line([turn(value(41, false), value(40, false))])).toBe(
    'Your choices cost about 0.10 guesses against best play',
  );
  expect(line([turn(value(41, false), value(40, true))])).toBe(
    'Your choices cost about 0.10 guesses against best play',
  );
  expect(line([turn(value(40, true), value(40, true))])).toBe(
    'No better guess was found at any turn',
  );
  const courd = { ...value(40, true), word: 'courd' };
  expect(line([{ ...turn(courd, courd), rows: rowsOf(['salet'], 'blimp') }], true)).toBe(
    'Guess 1 broke hard mode',
  );
});

test('a win in two is very lucky, however dull its first row', () => {
  const value = { word: 'x', total: 35, sure: true, exact: true };
  const turn = { rows: [], answers: Array(10).fill('x'), guess: value, rival: value };
  expect(
    describeWholeGame(
      [turn, turn],
      [
        { left: 657, more: 0, fewer: 0.8, rank: 0.1 },
        { left: 0, more: 0.99, fewer: 0, rank: 1 },
      ],
      true,
    ),
  ).toMatch(/very lucky\.$/);
});

test('a word that can run past six has no expected length', () => {
  const { guess, answers } = verdictOn(
    ['batch', 'fuzzy', 'jiffy', 'vivid', 'queue'],
    'watch',
    'match',
  );
  expect(describeValue(guess, answers.length, 5)).toBe(`wins 1 of ${answers.length}`);
});

test('luck is the rank of the colours among all that could have come', () => {
  const possible = ['batch', 'catch', 'hatch', 'crane'];
  const luckWith = (answer: string) => luckOf(possible, rowsOf(['batch'], answer)[0]);
  expect(luckWith('batch')).toEqual({ before: 4, left: 0, more: 0.75, fewer: 0, rank: 0.875 });
  expect([luckWith('crane').rank, luckWith('hatch').rank]).toEqual([0.625, 0.25]);
});

test('a game on the grid can be corrected', () => {
  const type = (game, letters: string) => [...letters].reduce(typeLetter, game);
  const typed = type(BLANK_GAME, 'cranemoisthoist');
  expect(gameIn(typed)).toEqual({ guesses: ['crane', 'moist', 'hoist'], answer: 'hoist' });
  expect(gameIn(type({ ...typed, at: 0 }, 'slatejoist')).guesses).toEqual([
    'slate',
    'moist',
    'hoist',
    'joist',
  ]);
  expect(gameIn(type(eraseLetter(typed), 'e')).answer).toBe('hoise');
  expect(gameIn(type({ ...typed, at: ANSWER_ROW }, 'foist')).answer).toBe('foist');
});

test('the line for a whole game names the luck that its rows do', () => {
  const rows = rowsOf(['salet', 'courd', 'funky'], 'funky');
  const lucks = rows.map((row, turn) =>
    luckOf(answersLeft(lists.answers, rows.slice(0, turn)), row),
  );
  const value = { word: 'x', total: 35, sure: true, exact: true };
  const best = { rows: [], answers: Array(10).fill('x'), guess: value, rival: value };
  expect(lucks.slice(0, 2).map(describeLuck).join()).toMatch(/very unlucky.*unlucky/);
  expect(describeWholeGame([best, best, best], lucks, true)).toMatch(
    /your colours were (very )?unlucky, and your last guess was very lucky\.$/,
  );
});

test('Enter goes to the next row of a game played elsewhere, and only from a full one', () => {
  const typed = (letters: string) => [...letters].reduce(typeLetter, BLANK_GAME);
  const games = [typed('crane'), { ...typed('crane'), at: 0 }, typed('cra')];
  expect(games.map((game) => enterRow(game).at)).toEqual([1, 1, 0]);
});

test('no opponent picks a crude answer', () => {
  const random = seededRandom(1);
  expect(range(20).map(() => pickAnswer(lists, ['semen', 'crane'], random))).not.toContain('semen');
  expect(pickAnswer(lists, ['semen'], random)).not.toBe('semen');
});
