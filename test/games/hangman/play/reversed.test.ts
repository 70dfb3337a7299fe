import { expect, it } from 'vitest';
import { reversedAsRead } from '../../../../src/games/hangman/play/as-read';
import {
  markedPosition,
  possibleWords,
  repliesInDoubt,
  withDenial,
  withMarking,
} from '../../../../src/games/hangman/play/reversed';

const WORDS = ['a', 'ala', 'ale', 'ali', 'ike', 'ilo', 'alasa'];
const mark = (letter: string, ...places: number[]) => ({ letter, places });
const gameOf = (markings, denied: string[] = []) => ({ length: 3, markings, denied });

it.each([
  [gameOf([]), '___', '', ['ala', 'ale', 'ali', 'ike', 'ilo']],
  [gameOf([mark('a', 0, 2)]), 'a_a', '', ['ala']],
  [gameOf([mark('o'), mark('a', 0), mark('k')], ['ali']), 'a__', 'ko', ['ale']],
])('replies give a position and the words that fit (%#)', (game, pattern, missed, words) => {
  expect(markedPosition(game)).toEqual({ pattern, missed });
  expect(possibleWords(WORDS, game)).toEqual(words);
});

it('doubts each reply that could be the one slip, in the order of play', () => {
  const markings = [mark('a'), mark('k'), mark('o'), mark('u')];
  expect(repliesInDoubt(WORDS, gameOf(markings, ['ala']))).toEqual([
    { marking: mark('a'), words: ['ale', 'ali'] },
    { marking: mark('k'), words: ['ike'] },
    { marking: mark('o'), words: ['ilo'] },
  ]);
});

it.each([
  [mark('a', 0), [mark('a', 0), mark('l', 1)]],
  [mark('e', 2), [mark('l', 1), mark('e', 2)]],
])('a new reply of %j keeps its turn, and drops any that had its place', (marking, markings) => {
  expect(withMarking(gameOf([mark('a', 0, 2), mark('l', 1)]), marking).markings).toEqual(markings);
});

it('takes back the denials and then the replies of a game saved without its past', () => {
  const markings = [mark('a', 0), mark('o'), mark('k')];
  const undone = (game) => reversedAsRead(game).before;
  expect(undone(gameOf(markings, ['ale', 'ali', 'ala']))).toMatchObject(
    gameOf(markings, ['ale', 'ali']),
  );
  expect(undone(gameOf(markings))).toMatchObject(gameOf(markings.slice(0, 2)));
  expect(undone(gameOf([]))).toBeUndefined();
});

it('a word that is denied is never named again', () => {
  const game = ['ale', 'ike'].reduce(withDenial, gameOf([]));
  expect(possibleWords(WORDS, game)).toEqual(['ala', 'ali', 'ilo']);
});
