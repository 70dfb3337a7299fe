import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/collections';
import { positionOf, resultOf, withGuess } from '../../../../src/games/hangman/play/game';
import { cheat, turnOf } from '../../../../src/games/hangman/play/opponent';
import {
  possibleWords,
  repliesInDoubt,
  withMarking,
} from '../../../../src/games/hangman/play/reversed';
import { compoundsOf } from '../../../../src/games/hangman/rules/compounds';
import { parsePosition, typedPattern } from '../../../../src/games/hangman/rules/parse-position';
import { fitsAt, slotPositions } from '../../../../src/games/hangman/rules/phrase';
import { countFits, isAnswer } from '../../../../src/games/hangman/rules/phrase-answers';
import { fittingWords, mistakesOf } from '../../../../src/games/hangman/rules/position';
import { analyse } from '../../../../src/games/hangman/solver/analysis';
import { bestGuess, judge } from '../../../../src/games/hangman/solver/verdict';
import { pairTable, phraseWorstCase } from '../../../../src/games/hangman/studies/pairs';
import { seededRandom } from '../../../../src/random';
import { byLength } from '../../../../src/words/spelling/letters';
import { shippedList } from '../../../shipped';
import * as plain from '../plain-solver';

const { words } = shippedList();

it("gives the reference's table for pairs", () => {
  const { lengths, worstCases } = pairTable(words);
  expect(lengths).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 15]);
  expect(worstCases.map((row, index) => row.slice(index).join(''))).toEqual([
    '364423120',
    '55533321',
    '6533331',
    '433221',
    '22110',
    '2100',
    '000',
    '00',
    '0',
  ]);
});

it.each([
  [[1, 1, 1], 3],
  [[1, 1, 2], 6],
  [[2, 2, 2], 5],
  [[1, 2, 3], 6],
])('three words of %j letters cost %i', (shape, cost) => {
  expect(phraseWorstCase(shape.map((length) => byLength(words).get(length)!))).toBe(cost);
});

describe('against the plain solver on the joined phrases', () => {
  const smallSlot = plain.smallLists.map((list) => list.slice(0, 5));
  const phrases = fc.array(smallSlot, { minLength: 2, maxLength: 3 });
  const sameTwice = smallSlot.map((slot) => [slot, slot]);

  it('agrees on the value, each letter, the chance and the move, at the start and later', () => {
    fc.assert(
      fc.property(
        fc.oneof(phrases, sameTwice),
        fc.subarray(plain.ALPHABET, { maxLength: 3 }),
        fc.integer({ min: 0, max: 4 }),
        (start, guesses, spare) => {
          const answer = start.map((slot) => slot[0]).join(' ');
          const position = positionOf({ word: answer, guesses });
          const slots = slotPositions(position).map((slot, index) =>
            fittingWords(start[index], slot),
          );
          const joined = slots.reduce((starts, slot) =>
            starts.flatMap((before) => slot.map((word) => before + word)),
          );
          fc.pre(joined.length > 1);
          const question = {
            position,
            words: slots.flat(),
            slots,
            lives: mistakesOf(position) + spare + 1,
          };
          const { worstCase, letters, winChance } = analyse(question, plain.ALPHABET);
          const cost = plain.worstCase(joined);
          expect(worstCase).toEqual({ lower: cost, upper: cost });
          for (const letter of plain.tellingLetters(joined))
            expect(letters[letter].upper).toBe(plain.letterWorstCase(joined, letter));
          expect(winChance).toEqual({
            share: plain.wins(joined, spare) / joined.length,
            exact: true,
          });
          const move = bestGuess(question);
          if (cost <= spare) expect(plain.letterWorstCase(joined, move)).toBe(cost);
          else expect(plain.letterWins(joined, move, spare)).toBe(plain.wins(joined, spare));
          expect(judge({ ...question, letter: move })).toMatchObject({
            kind: 'best',
            estimate: false,
          });
        },
      ),
      { seed: 23, numRuns: 150 },
    );
  });
});

it('marks as an estimate what it had no time to prove, among a billion phrases', () => {
  const position = { pattern: '_____ _____ ____', missed: '' };
  const fits = fitsAt(shippedList('everyday-english').words, position);
  const verdict = judge({ position, ...fits, lives: 3, letter: 'q' }, () => true);
  expect(countFits(fits)).toBeGreaterThan(1e9);
  expect(verdict).toMatchObject({
    estimate: true,
    sureWin: false,
    guess: { winChance: { exact: false, sampled: true } },
  });
});

it('lets the cheater win where no sure win exists, by a phrase that fits every reply', () => {
  const list = shippedList();
  let game = { word: 'jan ike', lives: 6, guesses: [] };
  while (!resultOf(game)) {
    const position = positionOf(game);
    const letter = bestGuess({ position, ...fitsAt(words, position), lives: 99 });
    const word = cheat(turnOf(game, letter, list), seededRandom(1));
    expect([isAnswer(words, word), positionOf({ ...game, word })]).toEqual([true, position]);
    game = withGuess(game, letter, word);
  }
  expect(resultOf(game)).toBe('lost');
});

it.each([
  ['_ a _ _', { pattern: '_a__' }],
  ['-a--', { pattern: '_a__' }],
  [' _ _ ', { pattern: '__' }],
  ['_/_', { pattern: '_ _' }],
  ['_a __', { pattern: '_a __' }],
  ['a_ __', { flaw: 'no-such-pattern' }],
  ['_A_  ....', { pattern: '_a_ ____' }],
  ['_ a _ / _ _', { pattern: '_a_ __' }],
  ['__ __ __ __', { flaw: 'too-many-words' }],
  ['jan l_l_ _', { pattern: 'jan l_l_ _' }],
  ['_a_ _ijetesanta_a_u', { flaw: 'shown-elsewhere' }],
])('reads %j', (typed, expected) => {
  const position = parsePosition(typed, '', words);
  expect(position).toMatchObject(expected);
  if (!('flaw' in position))
    expect(parsePosition(typedPattern(position), '', words)).toEqual(position);
});

it('has about a hundred compounds, and only those that the house rules can spell', () => {
  const list = shippedList();
  expect(compoundsOf(list)).toHaveLength(111);
  expect(compoundsOf({ ...list, words: ['jan', 'pona'] })).toEqual(['jan pona']);
});

it('finds a phrase that the user thinks of, and doubts the reply that was a slip', () => {
  const markings = [...'janpo'].map((letter) => ({
    letter,
    places: range(8).filter((place) => 'jan pona'[place] === letter),
  }));
  const game = { length: 8, shape: '___ ____', markings, denied: [] };
  expect(possibleWords(words, game)).toEqual(['jan pona']);
  const slipped = withMarking(game, { letter: 'j', places: [1] });
  const wrong = withMarking(slipped, markings[1]);
  expect(possibleWords(words, withMarking(wrong, { letter: 'j', places: [] }))).toEqual([
    'tan pona',
    'wan pona',
  ]);

  const halfMarked = { letter: 'n', places: [2] };
  expect(repliesInDoubt(words, withMarking(game, halfMarked))).toContainEqual({
    marking: halfMarked,
    words: ['jan pona'],
  });
});
