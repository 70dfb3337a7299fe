import fc from 'fast-check';
import { expect, it } from 'vitest';
import { groupBy } from '../../../../src/collections';
import { positionOf } from '../../../../src/games/hangman/play/game';
import { canStand } from '../../../../src/games/hangman/rules/can-stand';
import { applyRules } from '../../../../src/games/hangman/rules/house-rules';
import { flawOfShape } from '../../../../src/games/hangman/rules/shape-flaw';
import { describeShapeFlaw } from '../../../../src/wording/hangman/shape';
import { shippedList } from '../../../shipped';

const { shape, words } = shippedList();

/** Every well-formed word of up to six letters, built syllable by syllable. */
function wellFormed() {
  const syllables = (onsets: string[]) =>
    onsets.flatMap((onset) =>
      [...'aeiou'].flatMap((vowel) => [onset + vowel, `${onset}${vowel}n`]),
    );
  const later = syllables([...'jklmnpstw']);
  const all = syllables(['', ...'jklmnpstw']);
  for (const word of all)
    if (word.length < 5)
      all.push(...later.map((next) => word + next).filter(({ length }) => length <= 6));
  return groupBy(
    ['n', ...all.filter((word) => !/ji|ti|wo|wu|nn|nm/.test(word))],
    ({ length }) => length,
  );
}

const positionIn = (word: string, guesses: string[]) => positionOf({ word, guesses });
const someGuesses = fc.shuffledSubarray([...'aeioujklmnpstw'], { maxLength: 9 });

it('agrees with a plain enumeration, on positions of up to six letters', () => {
  const byLength = wellFormed();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.nat(), someGuesses, (length, index, guesses) => {
      const all = byLength.get(length);
      const position = positionIn(all[index % all.length], guesses);
      const fits = new RegExp(`^${position.pattern.replaceAll('_', `[^${guesses.join('')}]`)}$`);
      const letters = new Set(all.filter((word) => fits.test(word)).join(''));
      expect(canStand(shape, position)).toEqual(
        [...letters].filter((letter) => !guesses.includes(letter)).sort(),
      );
    }),
    { seed: 30, numRuns: 300 },
  );
});

it('never excludes a letter of a listed word that fits', () => {
  fc.assert(
    fc.property(fc.constantFrom(...words), someGuesses, (word, guesses) => {
      expect(canStand(shape, positionIn(word, guesses))).toEqual(
        expect.arrayContaining([...word].filter((letter) => !guesses.includes(letter))),
      );
    }),
    {
      seed: 30,
      numRuns: 1000,
      examples: [
        ['kijetesantakalu', []],
        ['n', []],
      ],
    },
  );
});

it.each([
  ['_a_a', 'e', 'Beside a vowel, a blank is always a consonant.'],
  ['_o', 'w', 'No word has wo in it.'],
  ['ta_', 'k', 'A word ends in a vowel or n.'],
  ['k_la', 'm', 'Vowels and consonants take turns, but for an n that ends a syllable.'],
])('says why at %s there is no %s', (pattern, letter, sentence) => {
  expect(describeShapeFlaw(flawOfShape(shape, { pattern, missed: '' }, letter))).toBe(sentence);
});

it('claims nothing once house rules add a word of another shape', () => {
  const withWord = (word: string) =>
    applyRules(shippedList(), { lives: 6, added: [word], removed: [] }).shape;
  expect([withWord('majuna'), withWord('yupekosi'), withWord('wuwojiti')]).toEqual([
    shape,
    undefined,
    undefined,
  ]);
});
