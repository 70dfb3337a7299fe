import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sumBy } from '../../../../src/collections';
import { hiddenWord } from '../../../../src/games/hangman/course/finish-card';
import { fittingWords, positionKey } from '../../../../src/games/hangman/rules/position';
import { TOKI_PONA } from '../../../../src/games/hangman/rules/toki-pona';
import { lastResortOf } from '../../../../src/games/hangman/rules/word-list';
import { planCourse } from '../../../../src/games/hangman/strategies/plan-course';
import { planStrategy } from '../../../../src/games/hangman/strategies/plan-strategy';
import { promiseOf } from '../../../../src/games/hangman/strategies/strategy';
import { cardText } from '../../../card-kinds';
import reference from '../../../fixtures/toki-pona.json';
import { shippedCourse, shippedList, shippedStrategy } from '../../../shipped';
import * as plain from '../plain-solver';
import { replayWord } from '../replay';

const { words } = TOKI_PONA;
const COURSES = ['classic', 'optimal', 'essentials'] as const;
const [classic, optimal, essentials] = COURSES.map((id) => shippedStrategy('toki-pona', id));

const notBest = ({ steps }) =>
  steps.filter((step) => {
    const fitting = fittingWords(words, step);
    return plain.letterWorstCase(fitting, step.letter) > plain.worstCase(fitting);
  });

describe('the shipped toki pona data', () => {
  it.each(COURSES)('holds what the solver gives today for %s', (id) => {
    expect(shippedStrategy('toki-pona', id)).toEqual(
      planCourse(id, words, { lives: 6, resort: lastResortOf(shippedCourse(id)) }),
    );
  });

  it('has a gloss for each of the 137 words, marked as model-written', () => {
    const list = shippedList();
    expect({ ...list, lastResorts: undefined }).toEqual(TOKI_PONA);
    expect(list.words).toEqual(Object.keys(reference.classic));
    expect(list.words.filter((word) => list.glosses[word])).toHaveLength(137);
    expect(list.glossNote).toContain('model-written');
  });
});

describe('Classic', () => {
  const games = words.map((word) => ({ word, ...replayWord(classic.steps, words, word) }));

  it('plays every word as the reference does', () => {
    for (const { word, guesses, mistakes, fitting } of games) {
      expect({ guesses, mistakes }).toEqual(reference.classic[word]);
      expect(fitting).toEqual([word]);
    }
  });

  it('makes 214 mistakes, with 5 only on nimi', () => {
    expect(sumBy(games, ({ mistakes }) => mistakes)).toBe(214);
    expect(games.filter(({ mistakes }) => mistakes >= 5).map(({ word }) => word)).toEqual(['nimi']);
    expect(promiseOf(classic)).toBe(5);
  });

  it('has the 86 positions of the reference, and teaches the 45 that are not free', () => {
    const found = classic.steps.map((step) => `${positionKey(step)} ${step.letter} ${step.taught}`);
    const expected = reference.positions.map(
      (row) => `${positionKey(row)} ${row.classicLetter} ${!row.free}`,
    );
    expect(found.sort()).toEqual(expected.sort());
  });

  it('is not best at three positions', () => {
    expect(notBest(classic).map(positionKey).sort()).toEqual(['____/ae', '___e/ak', '__na/']);
  });
});

describe('Optimal', () => {
  it.each(Object.entries(reference.lengths))(
    'agrees with the reference at length %s',
    (length, row) => {
      const ofLength = words.filter((word) => word.length === Number(length));
      const games = ofLength.map((word) => replayWord(optimal.steps, words, word));
      const positions = ({ steps }) =>
        steps.filter(({ pattern }) => pattern.length === Number(length)).length;
      expect({
        words: ofLength.length,
        worstCase: Math.max(...games.map(({ mistakes }) => mistakes)),
        optimalTotalMistakes: sumBy(games, ({ mistakes }) => mistakes),
        optimalPositions: positions(optimal),
        essentialPositions: positions(essentials),
      }).toEqual(row);
      expect(games.map(({ fitting }) => fitting)).toEqual(ofLength.map((word) => [word]));
    },
  );

  it('makes 203 mistakes in 82 positions, never more than 4, with every letter best', () => {
    expect(sumBy(words, (word) => replayWord(optimal.steps, words, word).mistakes)).toBe(203);
    expect(optimal.steps).toHaveLength(82);
    expect(promiseOf(optimal)).toBe(4);
    expect(notBest(optimal)).toEqual([]);
  });

  it('agrees with brute force on seeded lists', () => {
    fc.assert(
      fc.property(plain.smallLists, (list) => {
        const { steps, exact } = planStrategy('optimal', list, { lives: 6 });
        const games = list.map((word) => replayWord(steps, list, word));
        expect(exact).toBe(true);
        expect([sumBy(games, ({ mistakes }) => mistakes), steps.length]).toEqual(
          plain.optimalTotals(list),
        );
        expect(Math.max(...games.map(({ mistakes }) => mistakes))).toBe(plain.worstCase(list));
      }),
      { seed: 4, numRuns: 150 },
    );
  });
});

describe('words that differ in one place', () => {
  const family = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}ill`);

  it.each([
    ['alone', family],
    ['among others', [...family, 'cart', 'jump', 'pona', 'toki']],
    ['twice over', [...family, ...family.map((word) => word.replace('ill', 'ast'))]],
  ])('take few steps, %s', (_, list) => {
    let steps = 0;
    const report = (progress) => (steps = progress.steps);
    expect(planStrategy('optimal', list, { lives: 6, whole: true, report }).exact).toBe(true);
    expect(steps).toBeLessThan(100_000);
  });

  it('get the tree that brute force finds', () => {
    const lists = fc.subarray(['ab', 'cb', 'db', 'eb', 'bb', 'fb', 'ca', 'da', 'ea', 'gc', 'gd'], {
      minLength: 2,
    });
    fc.assert(
      fc.property(lists, (list) => {
        const { steps } = planStrategy('optimal', list, { lives: 6 });
        const mistakes = sumBy(list, (word) => replayWord(steps, list, word).mistakes);
        expect([mistakes, steps.length]).toEqual(plain.optimalTotals(list));
      }),
      { seed: 17 },
    );
  });
});

describe('Essentials', () => {
  it('has 18 positions', () => {
    expect(essentials.steps).toHaveLength(18);
    expect(essentials.exact).toBe(true);
  });

  it('is as small as brute force finds on seeded lists, and safe', () => {
    fc.assert(
      fc.property(plain.smallLists, fc.integer({ min: 1, max: 5 }), (list, lives) => {
        const { steps } = planStrategy('essentials', list, { lives });
        const allowance = Math.max(lives - 1, plain.worstCase(list));
        expect(steps).toHaveLength(plain.fewestPositions(list, allowance));
        for (const { mistakes, fitting } of list.map((word) => replayWord(steps, list, word))) {
          expect(mistakes + plain.carelessWorstCase(fitting)).toBeLessThanOrEqual(allowance);
        }
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});

describe.each(COURSES)('the cards of %s', (id) => {
  const course = shippedCourse(id);

  it('keep the promise however carelessly the endings are played', () => {
    const taught = course.strategy.steps.filter((step) => step.taught);
    const costs = words.map((word) => {
      const { mistakes, fitting } = replayWord(taught, words, word);
      return mistakes + plain.carelessWorstCase(fitting);
    });
    expect(Math.max(...costs)).toBe(id === 'optimal' ? 4 : 5);
  });

  it('come parents first, each once, in a lesson', () => {
    const seen = new Set<string | null>([null]);
    for (const card of course.cards) {
      expect([seen.has(card.id), seen.has(card.parent)]).toEqual([false, true]);
      expect(course.lessons.map((lesson) => lesson.id)).toContain(card.lesson);
      seen.add(card.id);
    }
  });

  it('are exactly those that the words need, and every word needs one', () => {
    expect(course.goals.flatMap((goal) => goal.words).sort()).toEqual(words);
    expect(course.goals.filter(({ cards }) => cards.length === 0)).toEqual([]);
    expect(new Set(course.goals.flatMap(({ cards }) => cards))).toEqual(
      new Set(
        course.cards.flatMap(({ id, prompt }) =>
          ['meaning', 'row', 'stuck'].includes(prompt.kind) ? [] : id,
        ),
      ),
    );
  });
});

describe('cards', () => {
  const course = shippedCourse();
  const pathOf = (word: string) => course.goals.find((goal) => goal.words.includes(word))!.cards;

  it('have ids that never change, because the log holds them', () => {
    expect(pathOf('mu')).toEqual(['letter:__/=i', 'letter:__/i=u', 'words:_u=ku,mu,pu,tu']);
    expect(pathOf('o')).toEqual(['words:_=a,e,n,o']);
    expect(['finish:__/i+u', 'finish:_/'].map(cardText(course).card)).toMatchObject([
      { title: '2 letters', detail: 'no i, finish the word' },
      { title: '1 letter', detail: 'finish the word' },
    ]);
  });

  it('skip an ending with no blank left', () => {
    expect(pathOf('mama')).toEqual(['letter:____/=a', 'letter:_a_a/=m']);
  });

  it('hide the word just missed, else a new one, else the least recently played', () => {
    const endings = course.roots[0].words;
    const first = (fresh: string[]) => fresh[0];
    expect(hiddenWord(endings, { played: ['a', 'n'], missed: 'n' }, first)).toBe('n');
    expect(hiddenWord(endings, { played: ['a', 'n'], missed: null }, first)).toBe('e');
    expect(
      hiddenWord(endings, { played: ['gone', 'o', 'a', 'n', 'e'], missed: 'gone' }, first),
    ).toBe('o');
  });
});
