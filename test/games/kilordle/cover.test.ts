import loadHighs from 'highs';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/collections';
import { dealAnswers, faceOf, openBoards, resultOf } from '../../../src/games/kilordle/boards';
import { allowedIn, makeCourse, outcomeOf } from '../../../src/games/kilordle/course';
import { solveCover } from '../../../src/games/kilordle/cover';
import { missingPairs, newPairs } from '../../../src/games/kilordle/pairs';
import { recite } from '../../../src/games/kilordle/recital';
import { UNIT, weigh } from '../../../src/games/kilordle/weights';
import { pick, seededRandom } from '../../../src/random';
import { describeBeyondReach } from '../../../src/wording/kilordle';
import { shipped, shippedLists } from '../../shipped';
import { expectSoundCourse } from '../sound-course';
import { smallestCover, winsEveryBoard } from './plain';

const highs = await loadHighs();
const lists = shippedLists();
const { answers, guesses } = lists;
const pairs = missingPairs(answers);

describe('the solver', () => {
  test.each([
    ['all words', guesses, 29.047, 30],
    ['the words that are not answers', guesses.slice(answers.length), 29.253, 30],
    ['the answers', answers, 34.37, 35],
  ])('proves the smallest cover from %s', (_, allowed, bound, size) => {
    const { cover, lowerBound, weights } = solveCover(pairs, allowed, { highs });
    expect([pairs.length, cover.length, lowerBound]).toEqual([125, size, size]);
    expect(weigh(weights, pairs, allowed).total / UNIT).toBeCloseTo(bound, 3);
    expect(winsEveryBoard(cover, answers)).toBe(true);
    expect(allowed).toEqual(expect.arrayContaining(cover));
  });

  test("needs all four words of the thread's example", () => {
    const words = ['caa', 'abc', 'bca', 'bab'];
    expect(solveCover(missingPairs(words), words, { highs })).toMatchObject({
      cover: [...words].sort(),
      lowerBound: 4,
    });
  });

  test('agrees with brute force, and without highs never claims too much', () => {
    let gaps = 0;
    for (let seed = 0; seed < 150; seed++) {
      const random = seededRandom(seed);
      const candidates = range(11).map(() =>
        range(16)
          .map(() => pick([...'aabbc'], random))
          .join(''),
      );
      // One answer that the guesses cover only in pieces, which is where fractions of words help.
      const wanted = seed % 3 === 0 ? candidates.slice(0, 4) : ['a'.repeat(16)];
      const smallest = smallestCover(wanted, candidates);
      if (smallest === Infinity) continue;
      const needed = missingPairs(wanted);
      const exact = solveCover(needed, candidates, { highs });
      const local = solveCover(needed, candidates);
      expect([exact.cover.length, exact.lowerBound, local.cover.length]).toEqual([
        smallest,
        smallest,
        smallest,
      ]);
      expect(local.lowerBound).toBeLessThanOrEqual(smallest);
      expect(winsEveryBoard(exact.cover, wanted) && winsEveryBoard(local.cover, wanted)).toBe(true);
      if (weigh(exact.weights, needed, candidates).bound < smallest) gaps++;
    }
    expect(gaps, 'cases that need the integer program').toBeGreaterThan(0);
  });

  test.each([4, 10])(
    'finishes any game begun as brute force does, with %i words allowed',
    (count) => {
      for (let seed = 0; seed < 25; seed++) {
        const random = seededRandom(seed);
        const candidates = range(10).map(() =>
          range(4)
            .map(() => pick([...'abc'], random))
            .join(''),
        );
        const [wanted, allowed] = [candidates.slice(0, 4), candidates.slice(0, count)];
        for (const depth of range(5)) {
          const played = candidates.slice(10 - depth);
          const { cover } = solveCover(missingPairs(wanted, played), allowed, { highs });
          expect(allowed).toEqual(expect.arrayContaining(cover));
          expect(winsEveryBoard([...played, ...cover], wanted)).toBe(true);
          expect(cover).toHaveLength(smallestCover(wanted, allowed, played));
        }
      }
    },
  );

  test('names the pairs that no guess covers', () => {
    expect(() => solveCover(missingPairs(['abc', 'xyc']), ['abc'])).toThrow(RangeError);
    expect(describeBeyondReach(missingPairs(['abc', 'xyc'], ['abc']))).toContain(
      'no allowed guess has x in place 1 or y in place 2',
    );
  });

  test('still gives a cover when there is no time', () => {
    const { cover, lowerBound } = solveCover(pairs, guesses, { secondsLeft: () => 0 });
    expect(winsEveryBoard(cover, answers)).toBe(true);
    expect(lowerBound).toBeLessThanOrEqual(30);
  });
});

describe.each([
  ['shortest', 30],
  ['familiar', 35],
] as const)('the %s course', (id, size) => {
  const course = makeCourse(id, lists, shipped(`kilordle.${id}`));
  const allowed = allowedIn(id, lists);

  test('wins, and ships its proof', () => {
    expect(winsEveryBoard(course.cover, answers)).toBe(true);
    expect(allowed).toEqual(expect.arrayContaining(course.cover));
    expect([course.cover.length, weigh(course.weights, pairs, allowed).bound]).toEqual([
      size,
      size,
    ]);
    expect(Object.keys(course.weights)).toEqual(pairs);
  });

  test('a falsified weight proves nothing', () => {
    for (const weight of [UNIT + 1, -1, 0.5]) {
      expect(weigh({ ...course.weights, '1:s': weight }, pairs, allowed).bound).toBe(0);
    }
  });

  test('has lessons of five with a last card each, and ends with a recital', () => {
    expectSoundCourse(course, course.cover);
    expect(course.cards.map(({ prompt }) => prompt.words.length).join(' ')).toBe(
      `${'1 1 1 1 1 5 '.repeat(size / 5)}${size}`,
    );
    expect(outcomeOf(course, course.cover[0], course.cover[1])).toBe('costly');
  });
});

describe('the game', () => {
  test('deals 1,000 different answers, and the cover wins whatever they are', () => {
    for (const seed of [1, 2, 3]) {
      const dealt = dealAnswers(answers, seed);
      const { cover } = shipped('kilordle.shortest');
      expect(new Set(dealt).size).toBe(1000);
      expect(dealt).not.toEqual(dealAnswers(answers, seed + 1));
      expect(resultOf(openBoards(dealt, cover), cover)).toBe('won');
    }
  });

  test('shows the closest boards first, and is lost at the 1,005th guess', () => {
    const open = openBoards(['fuzzy', 'crate', 'moist', 'crane'], ['crane', 'moust']);
    expect(
      open.map((board) => [board.number, faceOf(board).found.join(), faceOf(board).hints.join()]),
    ).toEqual([
      [2, 'c,r,a,,e', 't'],
      [3, 'm,o,,s,t', ''],
      [1, ',,,,', 'u'],
    ]);
    expect([1004, 1005].map((count) => resultOf(open, Array(count).fill('crane')))).toEqual([
      null,
      'lost',
    ]);
  });

  test('finds what each guess adds', () => {
    expect(newPairs(['1:a', '2:b'], ['ax', 'ay', 'ab'])).toEqual([['1:a'], [], ['2:b']]);
  });
});

test.each([
  ['abcdefg', ''],
  ['abdefg', 'c'],
  ['abddefg', 'c'],
  ['abdcefg', 'c'],
  ['abcdeg', 'f'],
  ['abefg', 'cd'],
  ['abgdefg', 'c'],
  ['abxcdefg', 'c'],
  ['abbdefg', 'c'],
])('reciting abcdefg as %s slips on "%s"', (typed, slipped) => {
  const words = [...'abcdefg'];
  const { at, slips } = [...typed].reduce((before, word) => recite(words, before, word), {
    at: 0,
    slips: [],
  });
  expect([at, slips.map(({ expected }) => expected).join('')]).toEqual([7, slipped]);
});
