import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { everydayEnglish, websterA } from '../../../../src/cli/precompute/source-lists';
import { sumBy } from '../../../../src/collections';
import { Effort } from '../../../../src/games/effort';
import { fittingWords } from '../../../../src/games/hangman/rules/position';
import { openingBranches } from '../../../../src/games/hangman/solver/branch';
import { solveOpenings } from '../../../../src/games/hangman/solver/lengths';
import { WordTable } from '../../../../src/games/hangman/solver/word-table';
import { planStrategy } from '../../../../src/games/hangman/strategies/plan-strategy';
import { compare } from '../../../../src/games/hangman/studies/compare';
import { fewestWordsLeft } from '../../../../src/games/hangman/studies/fewest-words';
import { describeGame } from '../../../../src/wording/hangman/promises';
import { FULL } from '../../../full';
import { shippedCourse, shippedList, shippedStrategy } from '../../../shipped';
import * as plain from '../plain-solver';
import { replayWord } from '../replay';

const ENGLISH_ROW = [0, 7, 11, 10, 8, 7, 7, 4, 3, 3, 2, 2, 1, 1, 0, 0, 0];
const proven = (row: number[]) => row.map((cost) => ({ lower: cost, upper: cost }));

describe('Everyday English', () => {
  const { words } = shippedList('everyday-english');

  it('has 10,901 words, and its whole row is proven', () => {
    expect(words).toHaveLength(10_901);
    expect(words).toEqual(everydayEnglish().words);
    expect(solveOpenings(openingBranches(words))).toEqual(proven(ENGLISH_ROW));
  });

  it.each([0, 3, 30])(
    'has true bounds, and a tree that keeps them, when stopped after %i looks at the clock',
    (looks) => {
      const short = words.filter(({ length }) => length === 3);
      const { lengths, steps } = planStrategy('optimal', short, {
        lives: 6,
        whole: true,
        timeUp: () => looks-- <= 0,
      });
      const { lower, upper } = lengths[0].best;
      expect([lower <= 11, upper >= 11]).toEqual([true, true]);
      expect(
        Math.max(...short.map((word) => replayWord(steps, [], word).mistakes)),
      ).toBeLessThanOrEqual(upper);
    },
  );

  it('says that there is no sure win, and what would be enough', () => {
    expect(describeGame(shippedStrategy('everyday-english', 'optimal'))).toMatch(
      /^No sure win with 6 lives: words of 2, 3, 4, 5, 6 and 7 letters can be lost\. Best play wins at least 9\d% of the words\. 12 lives would be enough\.$/,
    );
  });
});

describe.each([
  ['everyday-english', ENGLISH_ROW],
  ['webster-a', [15]],
])('the shipped courses of %s', (list, row) => {
  it.runIf(FULL).each(['optimal', 'essentials'])('%s is what the solver gives today', (id) => {
    expect(planStrategy(id, shippedList(list).words, { lives: 6 })).toEqual(
      shippedStrategy(list, id),
    );
  });

  it.each(['optimal', 'essentials'])(
    '%s teaches at most 100 positions, and every word has its place',
    (id) => {
      const {
        strategy,
        roots,
        goals,
        list: { words },
      } = shippedCourse(id, list);
      const taught = strategy.steps.filter((step) => step.taught);
      expect(strategy.lengths.map(({ best }) => best)).toEqual(proven(row));
      expect(taught.length).toBe(list === 'webster-a' ? Math.min(100, taught.length) : 100);
      expect(taught.filter((step) => fittingWords(words, step).length < 2)).toEqual([]);
      // The shortest length that can be lost has few words, but its opening is still taught.
      expect(roots.find((root) => root.words.length > 1)!.letter).not.toBeNull();
      expect(sumBy(goals, (goal) => goal.words.length)).toBe(words.length);
      for (const goal of goals) {
        const letters = goal.cards
          .flatMap((card) => /^letter:.*=(.)$/.exec(card)?.[1] ?? [])
          .join('');
        expect(new Set(goal.words.map((word) => replayWord(taught, [], word).guesses))).toEqual(
          new Set([letters]),
        );
      }
    },
  );
});

describe('the comparison', () => {
  it.runIf(FULL)("gives the article's figures for the 825 words, and its answer", () => {
    const { words } = websterA();
    const result = compare(words, { lives: 14 });
    expect(words).toHaveLength(825);
    expect(result.order.slice(1).map((row) => row.words)).toEqual([
      172, 172, 170, 163, 148, 136, 131, 117, 116, 107, 102, 101, 91, 89, 88, 88, 84, 82, 61, 54,
      41, 29, 28, 9,
    ]);
    expect(
      result.greedyMisses
        .slice(0, 13)
        .map((row) => row.letter + row.words)
        .join(' '),
    ).toBe('r653 n506 l383 e284 s208 t155 k114 m80 y55 u38 i26 o16 f8');
    expect(result.fewestWords.slice(10).map((row) => row.words)).toEqual([24, 13, 6, 3, 1]);
    expect(
      fittingWords(words, {
        pattern: '_a__',
        missed: result.fewestWords[12].letters.join(''),
      }).join(' '),
    ).toBe('gazi hagi jacu jazz waco zach');
    expect(result).toMatchObject({
      proven: true,
      fewestProven: true,
      players: { best: { worstCase: 15 } },
    });
  });

  it('finds the fewest words as brute force does on seeded lists', () => {
    fc.assert(
      fc.property(plain.smallLists, (list) => {
        const alphabet = [...new Set(list.join(''))];
        const fewest = [list.length];
        for (let bits = 1; bits < 2 ** alphabet.length; bits++) {
          const missed = alphabet.filter((_, index) => bits & (1 << index));
          const left = list.filter(
            (word) => !missed.some((letter) => word.includes(letter)),
          ).length;
          if (left > 0) fewest[missed.length] = Math.min(left, fewest[missed.length] ?? Infinity);
        }
        const expected = fewest.flatMap((left, misses) =>
          left < fewest[misses - 1] ? [[misses, left]] : [],
        );
        const { rows } = fewestWordsLeft(new WordTable(list), new Effort());
        expect(rows.map(({ letters, words }) => [letters.length, words])).toEqual(expected);
      }),
      { seed: 14, numRuns: 500 },
    );
  });
});
