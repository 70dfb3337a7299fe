import { expect, it } from 'vitest';
import { positionsOf } from '../../../src/games/hangman/play/game';
import { fitsInGame } from '../../../src/games/hangman/rules/phrase-answers';
import { judge } from '../../../src/games/hangman/solver/verdict';
import { describeGuesses, describeTossUp } from '../../../src/wording/hangman/review';
import { shippedList } from '../../shipped';

function turnsOf(words: string[], word: string, letters: string, timeUp?) {
  return positionsOf({ word, guesses: [...letters] })
    .slice(0, -1)
    .map((position, turn) => {
      const fits = fitsInGame(words, word, position);
      return {
        position,
        ...fits,
        verdict: judge({ position, ...fits, lives: 6, letter: letters[turn] }, timeUp),
      };
    });
}

it('says that a sound guess that lost was a toss-up, and where the sure win went', () => {
  const list = shippedList();
  expect(describeTossUp(turnsOf(list.words, 'mije', 'aeiouknl'), list)).toBe(
    'It was a toss-up between mije and wile. The sure win was lost at guess 7.',
  );
});

it('calls no guess best that time was too short to tell from best', () => {
  const words = shippedList('everyday-english').words.filter((_, index) => index % 5 === 0);
  const phrase = words
    .filter((word) => word.length === 6 && !/[zq]/.test(word))
    .slice(0, 3)
    .join(' ');
  const verdicts = turnsOf(words, phrase, 'zq', () => true).map(({ verdict }) => verdict);
  expect(describeGuesses(verdicts)).toMatch(
    /0 of 2 guesses were best, and \d could not be told from best\./,
  );
});
