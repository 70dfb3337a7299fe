import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reversedAsRead } from '../../../../src/games/hangman/play/as-read';
import { positionsOf, resultOf } from '../../../../src/games/hangman/play/game';
import { cheat, type HangmanGame, hardestWords } from '../../../../src/games/hangman/play/opponent';
import {
  markedPosition,
  possibleWords,
  repliesInDoubt,
  withDenial,
  withMarking,
} from '../../../../src/games/hangman/play/reversed';
import {
  cardsToDrill,
  checkGuesses,
  courseNodeAt,
} from '../../../../src/games/hangman/play/review';
import {
  fittingWords,
  mistakesOf,
  type Position,
} from '../../../../src/games/hangman/rules/position';
import { standingOf } from '../../../../src/games/hangman/solver/analysis';
import { judge } from '../../../../src/games/hangman/solver/verdict';
import { pick, seededRandom } from '../../../../src/random';
import { shippedCourse } from '../../../shipped';
import * as plain from '../plain-solver';

const classic = shippedCourse();
const { words } = classic.list;

function playCheater(
  list: string[],
  word: string,
  lives: number,
  seed: number,
  choose: (position: Position, guessed: string[]) => string,
) {
  const random = seededRandom(seed);
  let game: HangmanGame = { id: '', opponent: 'cheater', lives, word, guesses: [] };
  while (resultOf(game) === null) {
    const history = positionsOf(game);
    const position = history.at(-1)!;
    const letter = choose(position, game.guesses);
    const claimed = cheat({ position, words: fittingWords(list, position), letter }, random);
    game = { ...game, word: claimed, guesses: [...game.guesses, letter] };
    // The new word is real, and tells the same story so far.
    expect(list).toContain(claimed);
    expect(positionsOf(game).slice(0, -1)).toEqual(history);
  }
  return game;
}

describe('the cheater', () => {
  it('always has a word that fits, and forces at least the worst case from any player', () => {
    const anyOrder = fc.shuffledSubarray(plain.ALPHABET, { minLength: plain.ALPHABET.length });
    fc.assert(
      fc.property(plain.smallLists, anyOrder, fc.integer(), (list, order, seed) => {
        const game = playCheater(list, list[0], 99, seed, (_, guessed) => order[guessed.length]);
        expect(mistakesOf(positionsOf(game).at(-1)!)).toBeGreaterThanOrEqual(plain.worstCase(list));
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  it.each(['classic', 'optimal', 'essentials'])(
    'never beats %s, whatever is guessed in the endings',
    (id) => {
      const course = shippedCourse(id);
      fc.assert(
        fc.property(fc.constantFrom(...words), fc.integer(), (word, seed) => {
          const random = seededRandom(seed);
          const game = playCheater(words, word, 6, seed, (position, guessed) => {
            const open = [...fittingWords(words, position).join('')].filter(
              (letter) => !guessed.includes(letter),
            );
            return courseNodeAt(course, position)?.letter ?? pick(open, random);
          });
          expect(resultOf(game)).toBe('won');
        }),
        { seed: 7, numRuns: 300 },
      );
    },
  );

  it('starts with a length that costs four', () => {
    expect(new Set(hardestWords(words, classic.strategy).map(({ length }) => length))).toEqual(
      new Set([2, 3, 4]),
    );
  });
});

it.each([
  ['iumu', 'mu', []],
  ['iwum', 'mu', ['letter:__/i=u', 'words:_u=ku,mu,pu,tu']],
  ['iuwm', 'mu', ['words:_u=ku,mu,pu,tu']],
])('after %s against %s, the review drills %j', (letters, word, cards) => {
  const game: HangmanGame = {
    id: '',
    opponent: 'honest',
    lives: 6,
    word,
    guesses: [...new Set(letters)],
  };
  const verdicts = game.guesses.map((letter, turn) => {
    const position = positionsOf(game)[turn];
    return judge({ position, words: fittingWords(words, position), lives: 6, letter });
  });
  expect(cardsToDrill(classic, game, verdicts).map(({ id }) => id)).toEqual(cards);
});

it.each([
  ['iupm', [true, true, true, true]],
  ['iwum', [true, false, false, false]],
  ['iuwm', [true, true, false, false]],
])('of %s against mu, the course teaches %j', (letters, taught) => {
  const game: HangmanGame = {
    id: '',
    opponent: 'honest',
    lives: 6,
    word: 'mu',
    guesses: [...letters],
  };
  expect(checkGuesses(classic, game).map(({ follows }) => !!follows)).toEqual(taught);
});

describe('roles reversed', () => {
  const marks = (word: string, letters: string) =>
    [...letters].map((letter) => ({
      letter,
      places: [...word].flatMap((spelled, place) => (spelled === letter ? place : [])),
    }));

  it('always has the one wrong reply among those in doubt', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...words),
        fc.shuffledSubarray(classic.alphabet, { minLength: 1 }),
        (word, letters) => {
          const markings = marks(word, letters.join(''));
          markings[0].places = markings[0].places.length > 0 ? [] : [0];
          const doubts = repliesInDoubt(words, { length: word.length, markings, denied: [] });
          expect(doubts.find(({ marking }) => marking === markings[0])?.words).toContain(word);
        },
      ),
      { seed: 8 },
    );
  });

  it('takes back a reply, a change and a denial, one at a time', () => {
    const start = { length: 2, markings: [], denied: [] };
    const replied = withMarking(start, { letter: 'i', places: [] });
    const changed = withMarking(replied, { letter: 'i', places: [1] });
    expect(
      [withDenial(changed, 'li'), changed, replied, start].map(({ before }) => before),
    ).toEqual([changed, replied, start, undefined]);
    expect(reversedAsRead({ ...start, markings: replied.markings }).before).toEqual(start);
  });

  it('keeps the other replies when one is changed, unless they claim its place', () => {
    const game = {
      length: 4,
      markings: [{ letter: 'a', places: [] }, ...marks('pona', 'on')],
      denied: [],
    };
    expect(possibleWords(words, game)).toEqual([]);
    expect(possibleWords(words, withMarking(game, { letter: 'a', places: [3] }))).toEqual([
      'pona',
      'sona',
    ]);
    expect(markedPosition(withMarking(game, { letter: 'a', places: [1, 3] })).pattern).toBe('_ana');
  });
});

it('calls a letter best only where no better one can exist', () => {
  const three = { lower: 3, upper: 3 };
  expect(standingOf(three, three, 5)).toBe('best');
  expect(standingOf(three, { lower: 2, upper: 3 }, 5)).toBe('safe');
  expect(standingOf({ lower: 2, upper: 3 }, { lower: 2, upper: 3 }, 5)).toBe('estimate');
  expect(standingOf(three, { lower: 2, upper: 2 }, 2)).toBe('losing');
});
