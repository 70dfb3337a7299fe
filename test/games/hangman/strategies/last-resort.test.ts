import { expect, it } from 'vitest';
import { range } from '../../../../src/collections';
import { positionOf, resultOf, withGuess } from '../../../../src/games/hangman/play/game';
import { nextResort } from '../../../../src/games/hangman/rules/can-stand';
import { fittingWords, positionKey } from '../../../../src/games/hangman/rules/position';
import { lastResortOf } from '../../../../src/games/hangman/rules/word-list';
import { findLastResort } from '../../../../src/games/hangman/strategies/last-resort';
import { COURSE_IDS } from '../../../../src/games/hangman/strategies/strategy';
import { StuckGames, taughtPart } from '../../../../src/games/hangman/strategies/stuck-games';
import { pick, seededRandom } from '../../../../src/random';
import { countsOf } from '../../../../src/training/schedule/counts';
import { FULL } from '../../../full';
import { shippedCourse, shippedList, shippedStrategy } from '../../../shipped';
import { Learner } from '../../../training/learner';

const { words, shape, lastResorts } = shippedList();
const BY_FREQUENCY = 'ainleoskpumtwj';

it.each([
  ['classic', [37.2, 54.0, 70.1], 81.7],
  ['optimal', [33.6, 52.6, 70.8], 82.4],
  ['one-order', [19.4, 35.5, 57.0], 65.2],
  ['essentials', [21.5, 38.9, 59.8], 69.2],
])('a forgotten word is won on %s as often as is known', (id, figures, least) => {
  const strategy = shippedStrategy('toki-pona', id);
  const [plain, skipping] = [
    new StuckGames(words, strategy),
    new StuckGames(words, strategy, shape),
  ];
  const chances = [
    plain.winChance('aeioujklmnpstw'),
    plain.winChance(BY_FREQUENCY),
    skipping.winChance(BY_FREQUENCY),
  ];
  expect(chances.map((chance) => Math.round(1000 * chance) / 10)).toEqual(figures);
  expect(
    100 * skipping.winChance(lastResorts[id].vowels + lastResorts[id].consonants),
  ).toBeGreaterThan(least);
});

it('agrees with a plain simulation', () => {
  const [strategy, random] = [shippedStrategy('toki-pona', 'one-order'), seededRandom(30)];
  const letters = new Map(strategy.steps.map((step) => [positionKey(step), step.letter]));
  const { order } = lastResortOf(shippedCourse('one-order'));
  const wins = (word: string) => {
    let game = { word, lives: 6, guesses: [] };
    while (!resultOf(game)) {
      const position = positionOf(game);
      const other = pick(
        fittingWords(words, position).filter((each) => each !== word),
        random,
      );
      const own = other
        ? pick(
            [...new Set(other)].filter((letter) => !game.guesses.includes(letter)),
            random,
          )
        : nextResort(order, position, shape);
      game = withGuess(game, letters.get(positionKey(position)) ?? own);
    }
    return resultOf(game) === 'won';
  };
  const simulated = range(30).flatMap(() => words.filter(wins)).length / 30 / words.length;
  expect(
    Math.abs(simulated - new StuckGames(words, strategy, shape).winChance(order)),
  ).toBeLessThan(0.015);
});

it.runIf(FULL).each(COURSE_IDS.filter((id) => id !== 'no-words'))(
  'the shipped rows of %s are what the search finds',
  (id) => {
    expect(findLastResort(words, shippedStrategy('toki-pona', id), shape)).toEqual(lastResorts[id]);
  },
);

it('is in neither count', () => {
  const course = shippedCourse();
  expect(countsOf(new Learner(course).study)).toMatchObject({
    positions: { total: 45 },
    words: { total: 137 },
  });
});

it("wins 72 forgotten words in 100 after Classic's cards, which are all that is taught", () => {
  const { strategy } = shippedCourse();
  const games = new StuckGames(words, taughtPart(strategy), shape);
  expect(games.winChance(lastResortOf(shippedCourse()).order)).toBeCloseTo(0.72, 2);
});
