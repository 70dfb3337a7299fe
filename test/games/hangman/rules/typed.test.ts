import { expect, it } from 'vitest';
import { underRules } from '../../../../src/games/hangman/play/review';
import { clueFor } from '../../../../src/games/hangman/rules/clue';
import { queryOfRules, rulesInQuery } from '../../../../src/games/hangman/rules/link-rules';
import { parsePosition } from '../../../../src/games/hangman/rules/parse-position';
import { fittingWords } from '../../../../src/games/hangman/rules/position';
import { analyse } from '../../../../src/games/hangman/solver/analysis';
import { percent } from '../../../../src/wording/phrasing';
import { shippedCourse, shippedList } from '../../../shipped';

const { words } = shippedList();

it.each([
  ['…a', '___a'],
  ['_a—', '_a__'],
  ['—-a', '___a'],
])('reads %s as a phone made it of dots or hyphens', (typed, pattern) => {
  expect(parsePosition(typed, '', words)).toEqual({ pattern, missed: '' });
});

it.each([
  ['hotel', undefined],
  ['a hotel', undefined],
  ['hotel, inn', '…, inn'],
])('the meaning "%s" of hotel gives the clue %s', (meaning, clue) => {
  expect(clueFor({ name: '', words: ['hotel'], glosses: { hotel: meaning } }, 'hotel')).toBe(clue);
});

it("a position's link has the same win chance for everyone", () => {
  const sender = { lives: 3, added: ['kapa'], removed: ['kala'] };
  const rules = rulesInQuery(
    new URLSearchParams(`deck=hangman/toki-pona&${queryOfRules(sender)}`),
  )!;
  const { list, lives, alphabet } = underRules(shippedCourse(), shippedList(), rules);
  const position = { pattern: '_a_a', missed: 'ei' };
  const { winChance } = analyse(
    { position, words: fittingWords(list.words, position), lives },
    alphabet,
  );
  expect([rules, percent(winChance.share)]).toEqual([sender, '22%']);
  expect(rulesInQuery(new URLSearchParams('deck=hangman/toki-pona'))).toBeUndefined();
});
