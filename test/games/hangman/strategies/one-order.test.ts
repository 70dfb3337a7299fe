import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Effort } from '../../../../src/games/effort';
import { skippedAt } from '../../../../src/games/hangman/course/lessons';
import { subtree } from '../../../../src/games/hangman/course/tree';
import { applyRules } from '../../../../src/games/hangman/rules/house-rules';
import { lastResortOf } from '../../../../src/games/hangman/rules/word-list';
import { WORD_SETS } from '../../../../src/games/hangman/rules/word-sets';
import { openingBranches } from '../../../../src/games/hangman/solver/branch';
import { findOneOrder } from '../../../../src/games/hangman/strategies/one-order';
import { planCourse } from '../../../../src/games/hangman/strategies/plan-course';
import { shippedCourse, shippedList } from '../../../shipped';
import * as plain from '../plain-solver';

const { words } = shippedList();

/** The rule as a person follows it, with no code from src. It gives each game's end. */
function follow(
  order: string[],
  list: string[],
  mistakes = 0,
): { words: string[]; mistakes: number }[] {
  const [letter, ...rest] = order;
  if (!letter) return [{ words: list, mistakes }];
  if (!list.some((word) => word.includes(letter))) return follow(rest, list, mistakes);
  return plain
    .split(list, letter)
    .flatMap((part) => follow(rest, part.words, mistakes + part.cost));
}

function replayOrder(order: string[], list: string[]) {
  const lengths = [...new Set(list.map(({ length }) => length))].sort((a, b) => a - b);
  const ends = lengths.map((length) =>
    follow(
      order,
      list.filter((word) => word.length === length),
    ),
  );
  const worstCases = ends.map((group) =>
    Math.max(...group.map((end) => end.mistakes + plain.carelessWorstCase(end.words))),
  );
  const mistakes = ends.flat().reduce((sum, end) => sum + end.mistakes * end.words.length, 0);
  return { worstCases, worst: Math.max(...worstCases), mistakes };
}

function search(list: string[], lives = 6) {
  return findOneOrder(openingBranches(list, new Effort()), lives);
}

describe('on toki pona', () => {
  const course = shippedCourse('one-order');
  const order = [...'aiuolm'];

  it('is a i u o l m, the best of fifteen orders of six letters', () => {
    expect(search(words)).toEqual({ letters: order, rivals: 15, exact: true });
    expect(replayOrder(order, words)).toMatchObject({
      mistakes: 231,
      worstCases: [3, 5, 5, 5, 2, 2, 2, 1, 0],
    });
    expect(planCourse('one-order', words, { lives: 6, resort: lastResortOf(course) })).toEqual(
      course.strategy,
    );
  });

  it('cannot hold to four mistakes at any length', () => {
    expect(search(words, 5)).toEqual({ fault: 'no-order' });
  });

  it('has 23 letter cards, one skip, and 67 endings of five words at most', () => {
    const nodes = course.roots.flatMap(subtree);
    const lettered = nodes.filter(({ letter }) => letter !== null);
    const endings = nodes.filter(({ letter }) => letter === null);
    const skips = lettered.filter((node) => skippedAt(node, order).length > 0);
    expect([lettered.length, endings.length]).toEqual([23, 67]);
    expect(skips.map(({ position, letter }) => [position.pattern, letter])).toEqual([
      ['_a_a', 'l'],
    ]);
    expect(Math.max(...endings.map((ending) => ending.words.length))).toBe(5);
  });

  it('also wins on the 121 words, and gives way to a u i o l m on the 142', () => {
    const [pu, wide] = WORD_SETS.slice(1).map(
      (set) => applyRules(shippedList(), { ...set, lives: 6 }).words,
    );
    expect(replayOrder(order, pu).worst).toBeLessThan(6);
    expect(replayOrder(order, wide).worst).toBe(6);
    expect(search(wide)).toMatchObject({ letters: [...'auiolm'] });
  });
});

function ordersOf(letters: string[], length: number): string[][] {
  if (length === 0) return [[]];
  return letters.flatMap((first) =>
    ordersOf(
      letters.filter((letter) => letter !== first),
      length - 1,
    ).map((rest) => [first, ...rest]),
  );
}

it('agrees with trying every order, on small lists of mixed lengths', () => {
  const letters = [...'abcde'];
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 3 });
  const lists = fc.uniqueArray(word, { minLength: 4, maxLength: 20, size: 'max' });
  const lengthsFound = new Set<number | undefined>();
  fc.assert(
    fc.property(lists, fc.integer({ min: 2, max: 4 }), (list, lives) => {
      const winners = [0, 1, 2, 3, 4, 5]
        .flatMap((length) => ordersOf(letters, length))
        .map((order) => ({ order, ...replayOrder(order, list) }))
        .filter(({ worst }) => worst < lives);
      const [best] = winners.sort(
        (a, b) => a.order.length - b.order.length || a.mistakes - b.mistakes,
      );
      lengthsFound.add(best?.order.length);
      const found = search(list.sort(), lives);
      expect('letters' in found ? found.letters : undefined).toEqual(best?.order);
    }),
    { seed: 13, numRuns: 100 },
  );
  expect([...lengthsFound]).toEqual(expect.arrayContaining([undefined, 0, 1, 2, 3]));
});

it('says so when time runs out first', () => {
  expect(findOneOrder(openingBranches(words, new Effort(() => true)), 6)).toEqual({
    fault: 'out-of-time',
  });
});
