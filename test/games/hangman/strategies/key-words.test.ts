import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sumBy } from '../../../../src/collections';
import { growTrees, subtree } from '../../../../src/games/hangman/course/tree';
import { positionOf, resultOf, withGuess } from '../../../../src/games/hangman/play/game';
import { courseNodeAt } from '../../../../src/games/hangman/play/review';
import { nextResort } from '../../../../src/games/hangman/rules/can-stand';
import {
  afterGuess,
  byOpening,
  fittingWords,
  guessedLetters,
  hasBlank,
  mistakesOf,
  repliesTo,
} from '../../../../src/games/hangman/rules/position';
import { lastResortOf } from '../../../../src/games/hangman/rules/word-list';
import { planCourse } from '../../../../src/games/hangman/strategies/plan-course';
import { pick, seededRandom } from '../../../../src/random';
import { alphabetOf } from '../../../../src/words/spelling/letters';
import { FULL } from '../../../full';
import { shippedCourse, shippedList, shippedStrategy } from '../../../shipped';

const { words, shape } = shippedList();

/** Through the real game: the course's cards, then a known word that fits, or else the rows. */
function wins(course, word: string, known: string[], random) {
  const { order } = lastResortOf(course);
  let game = { word, lives: course.lives, guesses: [] };
  while (!resultOf(game)) {
    const position = positionOf(game);
    const thought = pick(fittingWords(known, position), random);
    const own = thought
      ? pick(
          [...thought].filter((letter) => !game.guesses.includes(letter)),
          random,
        )
      : nextResort(order, position, shape);
    game = withGuess(game, courseNodeAt(course, position)?.letter ?? own);
  }
  return resultOf(game) === 'won';
}

/** A plain search of every mix, which shares nothing with the real one but the rules. */
function isSafe(list: string[], word: string, position, order: string, lives: number) {
  if (mistakesOf(position) >= lives || !hasBlank(position)) return mistakesOf(position) < lives;
  const fitting = fittingWords(list, position);
  const letters = [...new Set([nextResort(order, position, shape), ...fitting.join('')])];
  return letters
    .filter((letter) => !guessedLetters(position).has(letter))
    .every((letter) => isSafe(fitting, word, afterGuess(position, letter, word), order, lives));
}

it("Classic's key words are those of the reference", () => {
  expect(shippedCourse().keyWords.join(' ')).toBe(
    'ale anu awen ijo ilo jaki jan jelo jo kiwen la len linja lipu loje lon luka mije moli namako nimi olin ona pini poka seli selo sewi sijelo sona soweli suli suno suwi telo walo wan waso weka wile',
  );
});

describe.each([
  ['classic', 45, 40],
  ['optimal', 42, 40],
  ['one-order', 23, 63],
  ['essentials', 18, 66],
  ['no-words', 56, 0],
])('%s, with %i positions and %i key words', (id, positions, keyWords) => {
  const course = shippedCourse(id);

  it('has those, and teaches them before any other word', () => {
    const kinds = course.cards.map(({ id, isPosition, asks, forMatch }) =>
      asks ? (forMatch ? 'k' : 'w') : isPosition ? 'p' : id[0],
    );
    expect([kinds.filter((kind) => kind === 'p').length, course.keyWords.length]).toEqual([
      positions,
      keyWords,
    ]);
    expect(kinds.join('')).toMatch(/^p+rrs+p+k*w*$/);
    expect(course.cards.flatMap(({ asks = [], forMatch }) => (forMatch ? asks : []))).toEqual(
      expect.arrayContaining(course.keyWords),
    );
  });

  it('wins all 137 games, with any vocabulary that has the key words', () => {
    const random = seededRandom(37);
    for (const share of FULL ? range(51).map((step) => step / 50) : [0, 0.1, 0.5, 0.9, 1]) {
      const known = words.filter((word) => course.keyWords.includes(word) || random() < share);
      expect(words.filter((word) => !wins(course, word, known, random))).toEqual([]);
    }
  });
});

it('No words has 26 chains', () => {
  const { roots } = shippedCourse('no-words');
  expect(roots.flatMap(subtree).filter(({ hit, letter }) => hit && letter)).toHaveLength(26);
});

it.runIf(FULL)('the shipped No words is what the search finds for its rows', () => {
  const resort = lastResortOf(shippedCourse('no-words'));
  expect(planCourse('no-words', words, { lives: 6, resort })).toEqual(
    shippedStrategy('toki-pona', 'no-words'),
  );
});

describe('under other rules', () => {
  const resort = lastResortOf(shippedCourse('no-words'));
  const lists = fc.subarray(
    words.filter(({ length }) => length === 2 || length === 3),
    { minLength: 2, maxLength: 9 },
  );
  const lives = fc.integer({ min: 2, max: 6 });

  it('the key words are those that a plain search can lose', () => {
    fc.assert(
      fc.property(lists, lives, (list, lives) => {
        const strategy = planCourse('essentials', list, { lives, resort });
        const endings = growTrees(list, strategy)
          .flatMap(subtree)
          .filter(({ letter }) => !letter);
        const unsafe = endings.flatMap(({ words: fitting, position }) =>
          fitting.filter((word) => !isSafe(list, word, position, resort.order, lives)),
        );
        expect(Object.keys(strategy.keyWords)).toEqual(unsafe.sort());
      }),
      { seed: 37, numRuns: 40 },
    );
  });

  it('No words is as small as a plain search finds, or says that there is none', () => {
    const fewest = (position, fitting: string[], lives: number) => {
      if (mistakesOf(position) >= lives) return Infinity;
      if (fitting.every((word) => isSafe(fitting, word, position, resort.order, lives))) return 0;
      const sizes = alphabetOf(fitting)
        .filter((letter) => !guessedLetters(position).has(letter))
        .map((letter) =>
          sumBy(repliesTo(position, letter, fitting), (reply) =>
            fewest(reply.position, reply.words, lives),
          ),
        );
      return 1 + Math.min(...sizes);
    };
    fc.assert(
      fc.property(lists, lives, (list, lives) => {
        const found = planCourse('no-words', list, { lives, resort });
        expect(found.steps?.length ?? Infinity).toBe(
          sumBy(byOpening(list), (opening) => fewest(opening.position, opening.words, lives)),
        );
        expect(found.keyWords ?? found.fault).toEqual(found.steps ? {} : 'no-sure-win');
      }),
      { seed: 37, numRuns: 25 },
    );
  });

  it('its search reports, and stops when told to', () => {
    const reports = [];
    const options = {
      lives: 6,
      resort,
      report: (progress) => reports.push(progress),
      timeUp: () => reports.length > 0,
    };
    expect([planCourse('no-words', words, options), reports.length]).toEqual([
      { fault: 'out-of-time' },
      1,
    ]);
  });
});
