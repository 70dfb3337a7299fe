import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maxBy, range } from '../../../../src/collections';
import { NO_LIMIT } from '../../../../src/games/effort';
import { rowsOf } from '../../../../src/games/wordle/clues';
import { hardModeFlaw } from '../../../../src/games/wordle/hard-mode';
import { makeLists } from '../../../../src/games/wordle/lists';
import { answersLeft, score } from '../../../../src/games/wordle/score';
import { Adviser } from '../../../../src/games/wordle/solver/adviser';
import { ScoreTable } from '../../../../src/games/wordle/solver/score-table';
import { solveTree } from '../../../../src/games/wordle/solver/solve-tree';
import { Splitter } from '../../../../src/games/wordle/solver/splitter';
import { Surveys } from '../../../../src/games/wordle/solver/surveys';
import { formatPaths, treeFile } from '../../../../src/games/wordle/tree';
import { isEstimate, isProvenBest, kindOf } from '../../../../src/games/wordle/verdict';
import { headlineOf } from '../../../../src/ui/wordle/Explanation';
import { FULL } from '../../../full';
import { shippedLists, shippedText, shippedTree } from '../../../shipped';
import { bruteForce, colours, obeysHardMode, replay } from '../plain';

const { answers, guesses } = shippedLists();

const wordsOf = (letters: string, length: number, minLength: number, maxLength: number) =>
  fc.uniqueArray(
    fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }),
    { minLength, maxLength, size: 'max' },
  );

/** Words that differ in one place make the limit of six and hard mode bite. */
const family = fc.subarray(
  [...'abcdefgh'].map((letter) => `${letter}ab`),
  { minLength: 4, maxLength: 7 },
);
const smallLists = fc
  .oneof(
    fc.tuple(wordsOf('abcde', 3, 1, 16), wordsOf('abcde', 3, 0, 8)),
    fc.tuple(family, wordsOf('abcdefgh', 3, 0, 3)),
  )
  .map(([family, others]) => makeLists(family, others));

describe('scoring', () => {
  test.each([
    ['herns', 'human', '20010'],
    ['berth', 'frail', '00100'],
    ['bocca', 'aback', '10021'],
    ['speed', 'abide', '00101'],
    ['geese', 'these', '00222'],
  ])('%s against %s is %s', (guess, answer, expected) =>
    expect(score(guess, answer)).toBe(expected),
  );

  test('the table and the function agree with plain scoring, at any length', () => {
    const lists = fc
      .integer({ min: 1, max: 7 })
      .chain((length) => wordsOf('abñ', length, 1, 3 * length));
    fc.assert(
      fc.property(lists, (words) => {
        const table = new ScoreTable(words, []);
        const each = (scoreOf: (guess: number, answer: number) => string) =>
          words.flatMap((_, guess) => words.map((_, answer) => scoreOf(guess, answer)));
        const expected = each((guess, answer) => colours(words[guess], words[answer]));
        expect(each((guess, answer) => table.coloursOf(table.scoreOf(guess, answer)))).toEqual(
          expected,
        );
        expect(each((guess, answer) => score(words[guess], words[answer]))).toEqual(expected);
      }),
      { seed: 1 },
    );
  });

  test('hard mode agrees with its plain statement', () => {
    fc.assert(
      fc.property(wordsOf('abc', 5, 3, 5), ([answer, word, ...earlier]) => {
        expect(!hardModeFlaw(rowsOf(earlier, answer), word)).toBe(
          obeysHardMode(word, earlier, answer),
        );
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test('soare has 5.885 bits, and salet 148 colourings with at most 221 answers', () => {
    expect([answers.length, guesses.length]).toEqual([2309, 12947]);
    const table = new ScoreTable(answers, ['salet', 'roate', 'soare']);
    const best = maxBy(table.words.keys(), (guess) => table.entropy(guess))!;
    expect(table.words[best]).toBe('soare');
    expect(table.entropy(best)).toBeCloseTo(5.885, 3);
    const { children } = shippedTree();
    expect([children.length, answersLeft(answers, children[0].rows).length]).toEqual([148, 221]);
  });
});

describe('the search', () => {
  test.each([
    [false, 7897],
    [true, 8099],
  ])('the shipped tree replays (hard mode: %s)', (hard, total) => {
    expect(replay(shippedText(treeFile(hard)), answers, guesses, hard)).toBe(total);
  });

  test.each([
    ['slate', false, 7905],
    ['crane', true, 8133],
    ...(FULL
      ? [
          ['crane', false, 7907],
          ['stare', true, 8186],
        ]
      : []),
  ])('proves %s (hard mode: %s)', (opener, hard, total) => {
    const { paths } = solveTree(new ScoreTable(answers, guesses), { opener, hard, prove: true });
    expect(replay(formatPaths(paths), answers, guesses, hard)).toBe(total);
  });

  test('gives its best tree so far when time is up, and calls it unproven', () => {
    const table = new ScoreTable(answers, guesses);
    let checks = 0;
    const { paths, proven } = solveTree(table, {
      opener: 'audio',
      prove: true,
      timeUp: () => checks++ > 20,
    });
    expect(proven).toBe(false);
    expect(replay(formatPaths(paths), answers, guesses)).toBeGreaterThan(8381);
  });

  test('a survey never rules out a guess that has enough colourings', () => {
    const table = new ScoreTable(answers.slice(0, 120), guesses.slice(-400));
    const surveys = new Surveys(new Splitter(table), table);
    const all = Int32Array.from(table.words.keys());
    const changes = fc.uniqueArray(fc.nat(119), { maxLength: 12 });
    fc.assert(
      fc.property(changes, fc.integer({ min: 10, max: 40 }), (changed, least) => {
        const set = range(120).filter((answer) => answer < 50 !== changed.includes(answer));
        const enough = [...all].filter(
          (guess) =>
            new Set(set.map((answer) => table.scoreOf(guess, answer))).size >=
            Math.min(least, set.length),
        );
        expect(
          [...surveys.shortlist(set, all, Math.min(least, set.length))].filter((guess) =>
            enough.includes(guess),
          ),
        ).toEqual(enough);
      }),
      { seed: 6 },
    );
  });

  test('agrees with brute force, for any opener and in both modes', () => {
    let impossible = 0;
    fc.assert(
      fc.property(smallLists, fc.nat(), fc.boolean(), (lists, index, hard) => {
        const opener = lists.guesses[index % lists.guesses.length];
        const solve = () =>
          solveTree(new ScoreTable(lists.answers, lists.guesses), { opener, hard, prove: true });
        const expected = bruteForce(opener, lists.answers, lists.guesses, hard);
        if (expected === Infinity) impossible++;
        if (expected === Infinity) expect(solve()).toBeUndefined();
        else
          expect(replay(formatPaths(solve().paths), lists.answers, lists.guesses, hard)).toBe(
            expected,
          );
      }),
      { seed: 3, numRuns: 200 },
    );
    expect(impossible).toBeGreaterThan(0);
  });

  test('agrees with brute force on samples of the real words', () => {
    const alike = answers.filter((word) => /^s.a/.test(word));
    fc.assert(
      fc.property(
        fc.subarray(alike, { minLength: 14, maxLength: 18 }),
        fc.boolean(),
        (sample, hard) => {
          const lists = makeLists(sample, ['salet', 'crimp', 'downy']);
          const { paths } = solveTree(new ScoreTable(sample, lists.guesses), {
            opener: 'salet',
            hard,
            prove: true,
          });
          expect(replay(formatPaths(paths), sample, lists.guesses, hard)).toBe(
            bruteForce('salet', sample, lists.guesses, hard),
          );
        },
      ),
      { seed: 4, numRuns: 6 },
    );
  });
});

describe('the adviser', () => {
  test.each([false, true])(
    'values any guess and chooses a best one as brute force does, at every depth (hard mode: %s)',
    (hard) => {
      const depths = new Set();
      const indexes = fc.array(fc.nat(), { minLength: 2, maxLength: 7, size: 'max' });
      fc.assert(
        fc.property(smallLists, indexes, fc.boolean(), (lists, [a, ...rest], dawdle) => {
          const answer = lists.answers[a % lists.answers.length];
          const [word, ...earlier] = rest.map(
            (index) => lists.guesses[index % lists.guesses.length],
          );
          // Repeating a word reaches the end of a game with many answers still left.
          const played = dawdle ? earlier.map(() => earlier[0]) : earlier;
          fc.pre(!played.includes(answer));
          const rows = rowsOf(played, answer);
          const left = answersLeft(lists.answers, rows);
          const solved = new Map();
          const totalOf = (candidate: string) =>
            bruteForce(candidate, left, lists.guesses, hard, played, solved);
          const allowed = lists.guesses.filter(
            (candidate) => !hard || obeysHardMode(candidate, played, answer),
          );
          fc.pre(allowed.includes(word));
          const adviser = new Adviser(lists);
          const { guess, best } = adviser.compare({ rows, hard }, word, NO_LIMIT);
          const [top] = adviser.rank({ rows, hard }, 3, NO_LIMIT);
          const least = Math.min(...allowed.map(totalOf));
          expect([guess, best, top].map(({ sure, total }) => (sure ? total : Infinity))).toEqual([
            totalOf(word),
            least,
            least,
          ]);
          expect([totalOf(best.word), totalOf(top.word)]).toEqual([least, least]);
          expect(allowed).toEqual(expect.arrayContaining([best.word, top.word]));
          expect(guess.exact && best.exact).toBe(true);
          if (left.length > 2) depths.add(6 - played.length);
        }),
        { seed: 5, numRuns: 400 },
      );
      expect(depths.size).toBe(6);
    },
  );

  const adviser = new Adviser({ answers, guesses });
  const judge = (played: string[], answer: string, word: string, timeUp = NO_LIMIT) => {
    const rows = rowsOf(played, answer);
    const { guess, best } = adviser.compare({ rows, hard: false }, word, timeUp);
    return { rows, answers: answersLeft(answers, rows), guess, rival: best };
  };

  test('calls its result an estimate when time is up, and never undercuts the truth', () => {
    const hurried = judge(['salet'], 'bingo', 'crony', () => true);
    const proven = judge(['salet'], 'bingo', 'crony');
    expect([isEstimate(hurried), isEstimate(proven)]).toEqual([true, false]);
    expect(proven.rival.total).toBe(shippedTree().children[0].total);
    expect(hurried.guess.total).toBeGreaterThanOrEqual(proven.guess.total);
  });

  test('does not call woozy best where another word wins for certain', () => {
    const verdict = judge(['crane', 'fussy', 'dodgy', 'loopy'], 'booby', 'woozy');
    const told = new Set(verdict.answers.map((answer) => colours(verdict.rival.word, answer)));
    expect([kindOf(verdict), told.size]).toEqual(['losing', verdict.answers.length]);
  });

  test('never takes a sure win that it did not find for one that is lost', () => {
    const [root, rows] = [shippedTree(true), []];
    const guess = new Adviser({ answers, guesses }).value(
      { rows, hard: true },
      'crane',
      () => true,
    );
    const rival = { word: root.word, total: root.total, sure: true, exact: true };
    expect(headlineOf({ rows, answers, guess, rival })).toBe(
      'crane: no sure win found yet (estimate)',
    );
  });

  test('suggests only answers for the last guess', () => {
    const rows = rowsOf(['crane', 'shale', 'share', 'crane', 'crane'], 'shame');
    const words = adviser.rank({ rows, hard: false }, 9, NO_LIMIT).map(({ word }) => word);
    expect(words.sort()).toEqual(answersLeft(answers, rows));
  });

  test('ranks by the chance to win once the sure win is gone', () => {
    const played = ['dants', 'godly', 'gaups', 'docus'];
    const rows = rowsOf(played, 'stare');
    const left = answersLeft(answers, rows);
    const winsOf = (word: string) => new Set(left.map((answer) => colours(word, answer))).size;
    const [top] = adviser.rank({ rows, hard: false }, 3, NO_LIMIT);
    expect(top).toMatchObject({ sure: false, wins: Math.max(...guesses.map(winsOf)) });
    expect([winsOf(top.word), isProvenBest(top)]).toEqual([top.wins, true]);
    expect(kindOf(judge(played, 'stare', 'stare'))).toBe('costly');
    expect(kindOf(judge(played, 'stare', top.word))).toBe('best');
  });

  test('claims no proof where the sure win is gone earlier than that', () => {
    const rows = rowsOf(['batch', 'batch', 'batch'], 'watch');
    const [top] = adviser.rank({ rows, hard: true }, 3, NO_LIMIT);
    expect([top.sure, isProvenBest(top)]).toEqual([false, false]);
  });

  test.each([
    [['batch'], 'watch', 'match', 'costly'],
    [['batch', 'fuzzy', 'jiffy'], 'watch', 'match', 'losing'],
    [['batch', 'fuzzy', 'jiffy', 'vivid', 'queue'], 'watch', 'match', 'best'],
    [['batch', 'fuzzy', 'jiffy', 'vivid', 'queue'], 'watch', 'plumb', 'losing'],
  ])('after %s with the answer %s, %s is %s', (played, answer, word, kind) => {
    expect(kindOf(judge(played, answer, word))).toBe(kind);
  });
});
