import { expect, it } from 'vitest';
import { range, sumBy } from '../../../../src/collections';
import { subtree } from '../../../../src/games/hangman/course/tree';
import {
  afterGuess,
  byOpening,
  fittingWords,
  openingOf,
} from '../../../../src/games/hangman/rules/position';
import { promiseOf } from '../../../../src/games/hangman/strategies/strategy';
import { hardestPicks } from '../../../../src/games/hangman/studies/casual-friend';
import { pick, seededRandom } from '../../../../src/random';
import { shippedCourse, shippedList } from '../../../shipped';

const { words } = shippedList('toki-pona');

/** One game, with nothing but strings. */
function mistakesOn(secret: string, list: string[], lives: number, random: () => number) {
  let position = openingOf(secret);
  while (position.pattern !== secret && position.missed.length < lives) {
    const letters = new Set(pick((list = fittingWords(list, position)), random));
    const open = [...letters].filter((letter) => !position.pattern.includes(letter));
    position = afterGuess(position, pick(open, random), secret);
  }
  return position.missed.length;
}

function simulated(secret: string, list: string[], lives: number, games: number) {
  const random = seededRandom(7);
  return (
    range(games).filter(() => mistakesOn(secret, list, lives, random) === lives).length / games
  );
}

it('has the reference’s exact odds for toki pona', () => {
  const odds = hardestPicks(byOpening(words), 6, words.length);
  const percents = new Map(odds.map(({ word, chance }) => [word, (100 * chance.share).toFixed(1)]));
  expect([...percents].slice(0, 5).join(' ')).toBe('wawa,24.9 mama,22.8 pipi,21.9 jo,17.6 tu,16.9');
  expect(percents.get('mu')).toBe('11.3');
  expect(sumBy(odds, ({ chance }) => chance.share) / words.length).toBeCloseTo(0.064, 3);
  expect(odds.every(({ chance }) => chance.exact)).toBe(true);
});

it('agrees with a plain simulation, at other lives too', () => {
  for (const { word, chance } of hardestPicks(byOpening(words), 3, 3))
    expect(Math.abs(chance.share - simulated(word, words, 3, 2000)), word).toBeLessThan(0.035);
});

it('samples a list that is too large to count, and says so', () => {
  const large = shippedList('webster-a').words;
  const [{ word, chance }] = hardestPicks(byOpening(large), 6, 1);
  expect(chance).toMatchObject({ exact: false, sampled: true });
  expect(Math.abs(chance.share - simulated(word, large, 6, 300))).toBeLessThan(0.06);
});

it('finds the word that costs Classic the most, which still loses', () => {
  const course = shippedCourse();
  const endings = course.roots.flatMap(subtree).filter(({ letter }) => letter === null);
  const [{ chance, mistakes }] = hardestPicks(endings, 6, 1);
  expect([chance.share, mistakes.most]).toEqual([0, promiseOf(course.strategy)]);
});
