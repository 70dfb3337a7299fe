import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addWord, removeWord } from '../../../../src/games/hangman/rules/edit-rules';
import {
  applyRules,
  readRules,
  STANDARD_RULES,
} from '../../../../src/games/hangman/rules/house-rules';
import { TOKI_PONA } from '../../../../src/games/hangman/rules/toki-pona';
import { withWordSet, WORD_SETS, wordSetOf } from '../../../../src/games/hangman/rules/word-sets';
import { openingBranches } from '../../../../src/games/hangman/solver/branch';
import { fallbackWorstCase } from '../../../../src/games/hangman/strategies/fallback';
import { planStrategy } from '../../../../src/games/hangman/strategies/plan-strategy';
import { bestWorstCase } from '../../../../src/games/hangman/strategies/strategy';
import { countPositions } from '../../../../src/games/hangman/studies/all-positions';
import { compare } from '../../../../src/games/hangman/studies/compare';
import { prove } from '../../../../src/games/hangman/studies/proof';
import { describeRuleFlaw } from '../../../../src/wording/hangman/flaws';
import { describeGame } from '../../../../src/wording/hangman/promises';
import { warningAbout } from '../../../../src/wording/hangman/warnings';
import { shippedList } from '../../../shipped';
import * as plain from '../plain-solver';

const { words } = TOKI_PONA;

function plainCount(list: string[], lives: number) {
  const alphabet = [...new Set(list.join(''))];
  const count = { won: 0, lost: 0 };
  for (let bits = 0; bits < 2 ** alphabet.length; bits++) {
    const guessed = alphabet.filter((_, index) => bits & (1 << index));
    const groups = guessed.reduce(
      (parts, letter) =>
        parts.flatMap((part) => plain.split(part, letter).map((piece) => piece.words)),
      [list],
    );
    for (const group of groups) {
      const mistakes = guessed.filter((letter) => !group[0].includes(letter)).length;
      if (mistakes >= lives || [...group[0]].every((letter) => guessed.includes(letter))) continue;
      count[mistakes + plain.worstCase(group) < lives ? 'won' : 'lost']++;
    }
  }
  return count;
}

describe('the proof', () => {
  it("gives the reference's figures", () => {
    expect(prove(words)).toMatchObject({
      hardest: { length: 2, verdict: { guess: { worstCase: { lower: 4, upper: 4 } } } },
      reserved: [[4], [5], [6], [7]],
      positions: { won: 787_167, lost: 62_867 },
    });
  });

  it('finds that the letter that most words have costs four mistakes, however its ties fall', () => {
    expect(compare(shippedList('toki-pona').words, { lives: 6 }).anyTie).toBe(4);
  });

  it('finds the fallback rule as good as best play at every length, under every tie-break', () => {
    const costs = openingBranches(words).map(({ solver, set }) =>
      fallbackWorstCase(solver.table, set),
    );
    expect(costs).toEqual([3, 4, 4, 4, 2, 2, 0, 0, 0]);
  });

  it('counts positions as brute force does on seeded lists', () => {
    fc.assert(
      fc.property(plain.smallLists, fc.integer({ min: 1, max: 9 }), (list, lives) => {
        expect(countPositions(list, lives)).toEqual(plainCount(list, lives));
      }),
      { seed: 9, numRuns: 60 },
    );
  });
});

describe('house rules', () => {
  const solve = (id, changes) => {
    const rules = { ...STANDARD_RULES, ...changes };
    return planStrategy(id, applyRules(TOKI_PONA, rules).words, rules);
  };

  it('give 137, 121 and 142 words for the word sets, each with a worst case of 4', () => {
    const figures = WORD_SETS.map((set) => [
      applyRules(TOKI_PONA, { ...set, lives: 6 }).words.length,
      bestWorstCase(solve('optimal', set)),
    ]);
    expect(figures).toEqual([
      [137, 4],
      [121, 4],
      [142, 4],
    ]);
  });

  it('say which lengths lose the sure win', () => {
    expect(describeGame(solve('optimal', { added: ['ju', 'lu', 'nu'] }))).toMatch(
      /^No sure win with 6 lives: words of 2 letters can be lost\..* 7 lives would be enough\.$/,
    );
  });

  it('know when Classic no longer holds', () => {
    expect(warningAbout(solve('classic', { added: ['ali'] }))).toBeUndefined();
    expect(warningAbout(solve('classic', { lives: 5 }))).toContain('Classic no longer holds');
    expect(warningAbout(solve('optimal', { lives: 5 }))).toBeUndefined();
  });

  it('add and remove single words, and refuse with a reason', () => {
    const changed = removeWord(addWord(STANDARD_RULES, TOKI_PONA, ' Ali '), TOKI_PONA, 'ale');
    expect(changed).toEqual({ lives: 6, added: ['ali'], removed: ['ale'] });
    expect(removeWord(addWord(changed, TOKI_PONA, 'ale'), TOKI_PONA, 'ali')).toEqual(
      STANDARD_RULES,
    );
    expect(describeRuleFlaw(addWord(changed, TOKI_PONA, 'ali'))).toContain('already in the list');
    expect(describeRuleFlaw(addWord(changed, TOKI_PONA, 'toki pona'))).toContain('not one word');
    expect(describeRuleFlaw(removeWord(changed, TOKI_PONA, 'ale'))).toContain('not in the list');
  });

  it('keep changes made by hand through every change of word set', () => {
    const added = ['su', 'yupekosi'].reduce(
      (rules, word) => addWord(rules, TOKI_PONA, word),
      STANDARD_RULES,
    );
    const byHand = removeWord(added, TOKI_PONA, 'ale');
    let rules = byHand;
    for (const set of [WORD_SETS[1], WORD_SETS[2], WORD_SETS[0]]) {
      rules = readRules(withWordSet(rules, set));
      const expected = [...applyRules(TOKI_PONA, { ...set, lives: 6 }).words, ...byHand.added];
      expect(new Set(applyRules(TOKI_PONA, rules).words)).toEqual(
        new Set(expected.filter((word) => word !== 'ale')),
      );
      expect(wordSetOf(rules)).toBe(set);
    }
  });

  it('survive any stored value', () => {
    expect(readRules({ lives: 1e9, added: ['a_b', 7, 'su'], removed: 'x' })).toEqual({
      lives: 6,
      added: ['su'],
      removed: [],
    });
    expect(readRules(null)).toEqual(STANDARD_RULES);
  });
});
