import { expect, it, test } from 'vitest';
import { typeLetter } from '../../../../src/games/hangman/course/word-card';
import { gameAsRead } from '../../../../src/games/hangman/play/as-read';
import { resultOf } from '../../../../src/games/hangman/play/game';
import { clueFor } from '../../../../src/games/hangman/rules/clue';
import { parsePosition } from '../../../../src/games/hangman/rules/parse-position';
import { afterGuess, repliesTo } from '../../../../src/games/hangman/rules/position';
import { asWritten, distinctWords } from '../../../../src/words/spelling/script';
import { readWordList } from '../../../words/read-text';
import { startPosition } from '../start';

const HEBREW = ['שלום', 'חלום', 'מלון', 'מקום'];

test('a final form is guessed with its ordinary letter, and written as it was', () => {
  const { words, alphabet } = readWordList('ΚΟΣΜΟΣ\nκοσμοσ\nφως');
  expect([words, alphabet.join('')]).toEqual([['κοσμος', 'φως'], 'κμοσφω']);
  expect(afterGuess(startPosition(6), 'σ', 'κοσμος').pattern).toBe('__σ__σ');
  expect(parsePosition('__ς', '', words)).toEqual({ pattern: '__σ', missed: '' });
  expect(asWritten([...'מקומ']).join('')).toBe('מקום');
  expect(repliesTo(startPosition(4), 'מ', HEBREW).map(({ words }) => words)).toEqual([
    ['שלום', 'חלום'],
    ['מלון'],
    ['מקום'],
  ]);
});

test('a word card takes a word that ends in a final form', () => {
  const list = { name: '', words: HEBREW, glosses: {} };
  const node = { position: { pattern: '_לומ', missed: '' }, words: HEBREW.slice(0, 2) };
  expect(typeLetter({ found: [], typed: [], spoiled: false }, 'ש', node, list)[0]).toMatchObject({
    found: ['שלום'],
    spoiled: false,
  });
});

test('a list or game stored before that still opens', () => {
  expect(distinctWords(['φως', 'φωσ', 'ως'])).toEqual(['φως', 'ως']);
  expect(resultOf(gameAsRead({ word: 'φως', guesses: [...'ςφω'], lives: 1 }))).toBe('won');
});

test('a clue never holds its own word', () => {
  expect(clueFor({ glosses: { piano: 'Piano, pianoforte' } }, 'piano')).toBe('…, pianoforte');
});

it.each([
  ['καλόσ άνθρωποσ', [], 'καλός άνθρωπος'],
  ['___מ ____מ', [], '___ם ____ם'],
  ['ק___פ', ['קטשופ', 'שלום'], 'ק___פ'],
  ['____פ', ['קטשופ', 'מטורף'], '____ף'],
])('shows the tiles %s of %j as %s', (tiles, words, shown) => {
  expect(asWritten([...tiles], words).join('')).toBe(shown);
});
