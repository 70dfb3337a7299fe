import { expect, it } from 'vitest';
import { range } from '../../../../src/collections';
import { lastResortOf } from '../../../../src/games/hangman/course/last-resort-cards';
import { positionOf, resultOf, withGuess } from '../../../../src/games/hangman/play/game';
import { fittingWords, positionKey } from '../../../../src/games/hangman/rules/position';
import {
  findLastResort,
  nextResort,
  StuckGames,
} from '../../../../src/games/hangman/strategies/last-resort';
import { COURSE_IDS } from '../../../../src/games/hangman/strategies/strategy';
import { pick, seededRandom } from '../../../../src/random';
import { countsOf } from '../../../../src/training/schedule/counts';
import { FULL } from '../../../full';
import { shippedCourse, shippedList, shippedStrategy } from '../../../shipped';
import { FIRST_DAY, Learner } from '../../../training/learner';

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

it.runIf(FULL).each(COURSE_IDS)('the shipped rows of %s are what the search finds', (id) => {
  expect(findLastResort(words, shippedStrategy('toki-pona', id), shape)).toEqual(lastResorts[id]);
});

it('is taught three days before a match, and is in neither count', () => {
  const course = shippedCourse();
  const isTaught = (days: number) =>
    new Learner(course, { matchDay: FIRST_DAY + days })
      .doDay()
      .some(({ id }) => id === 'last-resort');
  expect([isTaught(4), isTaught(3)]).toEqual([false, true]);
  expect(countsOf(new Learner(course).study)).toMatchObject({
    positions: { total: 45 },
    words: { total: 137 },
  });
});
