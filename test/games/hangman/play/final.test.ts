import { expect, it } from 'vitest';
import { range } from '../../../../src/collections';
import type { HangmanCourse } from '../../../../src/games/hangman/course/course';
import { dealFinal, resultOfFinal, withGame } from '../../../../src/games/hangman/play/series';
import { seededRandom } from '../../../../src/random';

function deal(words: string[], weak: string[] = [], seed = 1) {
  const course = { list: { name: 'list', words, glosses: {} }, lives: 1 } as HangmanCourse;
  return dealFinal(course, weak, 'id', seededRandom(seed));
}

/** A final on the one word "li", after these guesses in its first games. */
function played(guesses: string[]) {
  const start = deal(['li']);
  return guesses
    .map((letters, index) => ({ ...start.games[index], guesses: [...letters] }))
    .reduce(withGame, start);
}

const wins = (count: number) => range(count).map(() => 'li');

it.each([
  ['no games', [], null],
  ['one win', wins(1), null],
  ['nine wins and a game under way', [...wins(9), 'l'], null],
  ['ten wins', wins(10), 'passed'],
  ['a loss in the first game', ['x'], 'failed'],
  ['nine wins and a loss', [...wins(9), 'x'], 'failed'],
])('the result of a final after %s', (_, guesses, result) => {
  expect(resultOfFinal(played(guesses))).toBe(result);
});

it('a move changes only its own game', () => {
  const guesses = played(['li', 'l']).games.map((game) => game.guesses.join(''));
  expect(guesses).toEqual(['li', 'l', ...Array(8).fill('')]);
});

it('deals one cruel game of each length, and steers the rest for different weak words', () => {
  const weak = [...'abcdefgh'].map((letter) => `${letter}a`);
  for (const seed of range(5)) {
    const { games } = deal(['a', ...weak, 'li', 'mi', 'ale', 'sitelen'], ['a', ...weak], seed);
    const cruel = games.filter(({ patient }) => !patient).map(({ word }) => word.length);
    const aims = games.filter(({ patient }) => patient).map(({ word }) => word);
    expect([cruel.sort(), aims.sort()]).toEqual([[2, 3], weak]);
  }
});

it('falls back on the ten shortest lengths if no word has 2 to 6 letters', () => {
  const words = range(12).map((extra) => 'a'.repeat(7 + extra));
  const dealt = deal(words).games.map(({ word }) => word);
  expect(dealt.sort()).toEqual(words.slice(0, 10));
});
