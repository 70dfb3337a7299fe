import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePosition } from '../../../../src/games/hangman/rules/parse-position';
import {
  afterGuess,
  fittingWords,
  makePosition,
  positionKey,
} from '../../../../src/games/hangman/rules/position';
import { TOKI_PONA } from '../../../../src/games/hangman/rules/toki-pona';
import { analyse } from '../../../../src/games/hangman/solver/analysis';
import { branchAt } from '../../../../src/games/hangman/solver/branch';
import { Careless } from '../../../../src/games/hangman/solver/careless';
import { Solver } from '../../../../src/games/hangman/solver/solver';
import { bestGuess, judge, outcomeOf } from '../../../../src/games/hangman/solver/verdict';
import { describePositionFlaw } from '../../../../src/wording/hangman/flaws';
import { alphabetOf } from '../../../../src/words/spelling/letters';
import reference from '../../../fixtures/toki-pona.json';
import { shippedList } from '../../../shipped';
import * as plain from '../plain-solver';
import { startPosition } from '../start';

const exactly = (value: number) => ({ lower: value, upper: value });

function question(pattern: string, missed = '', lives = 6) {
  const position = makePosition(pattern, missed);
  return { position, words: fittingWords(TOKI_PONA.words, position), lives };
}

describe('positions', () => {
  it('shows every copy of a hit', () => {
    expect(question('_a__').words).not.toContain('mama');
    expect(question('_a_a').words).toContain('mama');
  });

  it('has one spelling, whatever the order of guesses', () => {
    const play = (letters: string) =>
      [...letters].reduce(
        (position, letter) => afterGuess(position, letter, 'pona'),
        startPosition(4),
      );
    expect(positionKey(play('kae'))).toBe('___a/ek');
    expect(positionKey(play('eak'))).toBe('___a/ek');
  });

  it('counts a letter with a combining accent, or beyond 16 bits, as one', () => {
    const words = ['ẹ\u0301b', 'ẹb', '𐐨b'];
    expect(fittingWords(words, startPosition(2))).toEqual(words);
    expect(fittingWords(words, makePosition('_b', ['ẹ']))).toEqual(['ẹ\u0301b', '𐐨b']);
  });

  it('reads a position as people type it', () => {
    expect(parsePosition(' ?A._ ', 'O, e', TOKI_PONA.words)).toEqual({
      pattern: '_a__',
      missed: 'eo',
    });
  });

  it.each([
    ['', '', 'empty'],
    ['_z__', '', '"z" is not a letter'],
    ['_a__', '7', '"7" is not a letter'],
    ['_a__', 'a', 'cannot also be a miss'],
    ['__________', '', 'has 10 letters'],
    ['_i', 'lmnpt', 'has a missed letter: l, m, n or p'],
    ['m_m', '', 'placed like m_m'],
    ['wa__', 'ls', 'has a missed letter: l or s'],
    ['ma_a', '', 'rules out "mama"'],
  ])('says why %j without %j is impossible', (pattern, missed, reason) => {
    expect(describePositionFlaw(parsePosition(pattern, missed, TOKI_PONA.words))).toContain(reason);
  });
});

describe('the solver', () => {
  it.each(reference.positions)('agrees with the reference at $pattern without "$missed"', (row) => {
    const asked = question(row.pattern, row.missed);
    const { worstCase, letters } = analyse(asked, alphabetOf(TOKI_PONA.words));
    const { solver, set } = branchAt(asked.position, asked);
    expect(asked.words).toHaveLength(row.words);
    expect(worstCase).toEqual(exactly(row.worstCase));
    expect(letters).toEqual(
      Object.fromEntries(
        Object.entries(row.letters).map(([letter, cost]) => [letter, exactly(cost)]),
      ),
    );
    expect(new Careless(solver).staysWithin(set, row.worstCase)).toBe(row.free);
  });

  it.each([
    ['_', 'wlpno', 1 / 2],
    ['__', 'enjk', 3 / 8],
    ['____', '', 1],
  ])('gives the win chance of %s without %j', (pattern, missed, share) => {
    expect(analyse(question(pattern, missed), []).winChance).toEqual({ share, exact: true });
  });

  it('agrees with the plain solver on seeded lists', () => {
    fc.assert(
      fc.property(plain.smallLists, fc.integer({ min: 1, max: 4 }), (words, lives) => {
        const position = startPosition(words[0].length);
        const { worstCase, letters, winChance } = analyse(
          { position, words, lives },
          plain.ALPHABET,
        );
        expect(worstCase).toEqual(exactly(plain.worstCase(words)));
        expect(winChance.share).toBe(plain.wins(words, lives - 1) / words.length);
        for (const letter of plain.ALPHABET) {
          expect(letters[letter]).toEqual(exactly(plain.letterWorstCase(words, letter)));
        }
        const solver = new Solver(words);
        expect(new Careless(solver).worstCase(solver.table.all)).toBe(
          plain.carelessWorstCase(words),
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    ['jkluw', 'n', 9 / 20],
    ['ejkw', 'a', 21 / 27],
  ])('names the letter that wins most at ____ without %s', (missed, letter, share) => {
    const { best, chances } = analyse(question('____', missed), alphabetOf(TOKI_PONA.words));
    expect([best, chances![letter].share]).toEqual([[letter], share]);
    expect(bestGuess(question('____', missed))).toBe(letter);
  });

  it('counts a miss that no word of the list has', () => {
    const position = parsePosition('_', 'bcdfg', TOKI_PONA.words);
    const words = fittingWords(TOKI_PONA.words, position);
    expect(analyse({ position, words, lives: 6 }, []).winChance.share).toBe(1 / 4);
  });

  it('chooses the letters that brute force does, at every depth, won or not', () => {
    const guesses = fc.shuffledSubarray(plain.ALPHABET, { maxLength: 5 });
    const kinds = new Set();
    fc.assert(
      fc.property(plain.smallLists, guesses, fc.nat(3), (list, played, spare) => {
        const start = startPosition(list[0].length);
        const position = played.reduce((at, letter) => afterGuess(at, letter, list[0]), start);
        fc.pre(position.pattern.includes('_'));
        const words = fittingWords(list, position);
        const asked = { position, words, lives: position.missed.length + 1 + spare };
        const sure = plain.worstCase(words) <= spare;
        const expected = plain.ALPHABET.filter(
          (letter) =>
            !played.includes(letter) &&
            words.join('').includes(letter) &&
            (sure
              ? plain.letterWorstCase(words, letter) === plain.worstCase(words)
              : plain.letterWins(words, letter, spare) === plain.wins(words, spare)),
        );
        expect(analyse(asked, plain.ALPHABET)).toMatchObject({ best: expected, bestProven: true });
        expect(expected).toContain(bestGuess(asked));
        expect(expected).toContain(judge({ ...asked, letter: expected[0] }).rival.letter);
        kinds.add(`${sure} ${played.length}`);
      }),
      { seed: 15, numRuns: 800 },
    );
    expect(kinds.size).toBeGreaterThanOrEqual(10);
  });

  it('gives true bounds when there is no time at all', () => {
    fc.assert(
      fc.property(plain.smallLists, (words) => {
        const position = startPosition(words[0].length);
        const { worstCase, letters, winChance } = analyse(
          { position, words, lives: 2 },
          plain.ALPHABET,
          () => true,
        );
        const within = ({ lower, upper }, value) =>
          expect([lower <= value, value <= upper]).toEqual([true, true]);
        within(worstCase, plain.worstCase(words));
        for (const letter of plain.ALPHABET)
          within(letters[letter], plain.letterWorstCase(words, letter));
        const truth = plain.wins(words, 1) / words.length;
        within({ lower: winChance.share, upper: winChance.exact ? winChance.share : 1 }, truth);
      }),
      { seed: 2, numRuns: 200 },
    );
  });
});

describe('verdicts', () => {
  it.each([
    ['__', 'i', 'u', 'best', 4, 4],
    ['__', 'i', 'w', 'safe', 4, 5],
    ['__', 'iw', 'e', 'losing', 5, 6],
    ['__', 'enjk', 'w', 'weaker', 7, 8],
  ])('%s without %s: %s is %s', (pattern, missed, letter, kind, best, after) => {
    expect(judge({ ...question(pattern, missed), letter })).toMatchObject({
      kind,
      estimate: false,
      rival: { worstCase: exactly(best) },
      guess: { worstCase: exactly(after) },
    });
  });

  it.each([
    ['___', '', 'o', 'a', 'off-course'],
    ['____', 'ae', 'i', 'o', 'off-course'],
    ['___', '', 'j', 'a', 'costly'],
    ['__', 'iw', 'e', 'u', 'losing'],
    // As costly as the course's o, but a certain miss.
    ['____', 'ae', 'j', 'o', 'costly'],
  ])('at %s without %j, %s for %s is %s', (pattern, missed, letter, rival, outcome) => {
    expect(outcomeOf(judge({ ...question(pattern, missed), letter, rival }))).toBe(outcome);
  });

  it('calls a letter as good only by the measure that counts there', () => {
    const verdict = judge({ ...question('____', 'jkluw'), letter: 'm', rival: 'n' });
    expect([verdict.kind, outcomeOf(verdict)]).toEqual(['weaker', 'costly']);
  });

  it('finds no flaw in a taught letter, nor in a gap within the error of an estimate', () => {
    expect(judge({ ...question('____', 'ae'), letter: 'o', taught: true }).kind).toBe('taught');
    const position = startPosition(7);
    const asked = {
      position,
      words: fittingWords(shippedList('everyday-english').words, position),
    };
    let looks = 20;
    const verdict = judge({ ...asked, lives: 6, letter: 'a' }, () => looks-- <= 0);
    expect(verdict.guess.winChance.share).toBeLessThan(verdict.rival.winChance.share);
    expect(verdict).toMatchObject({ kind: 'close', estimate: true });
  });

  it('says that a win is lost only when it is, however little time there is', () => {
    fc.assert(
      fc.property(
        plain.smallLists,
        fc.constantFrom(...plain.ALPHABET),
        fc.integer({ min: 1, max: 5 }),
        (words, letter, lives) => {
          const position = startPosition(words[0].length);
          const { kind, canLose } = judge({ position, words, lives, letter }, () => true);
          expect(kind !== 'losing' || plain.letterWorstCase(words, letter) >= lives).toBe(true);
          expect(!canLose || plain.worstCase(words) >= lives).toBe(true);
        },
      ),
      { seed: 16, numRuns: 300 },
    );
  });

  it('follows the definitions, and its line really costs the worst case', () => {
    fc.assert(
      fc.property(
        plain.smallLists,
        fc.constantFrom(...plain.ALPHABET),
        fc.integer({ min: 1, max: 5 }),
        (words, letter, lives) => {
          const position = startPosition(words[0].length);
          const { kind, line, lineWord } = judge({ position, words, lives, letter });
          const [best, after] = [plain.worstCase(words), plain.letterWorstCase(words, letter)];
          const keepsChance =
            words.join('').includes(letter) &&
            plain.letterWins(words, letter, lives - 1) === plain.wins(words, lives - 1);
          if (best >= lives) expect(kind).toBe(keepsChance ? 'best' : 'weaker');
          else expect(kind).toBe(after === best ? 'best' : after < lives ? 'safe' : 'losing');

          expect(line[0].letter).toBe(letter);
          expect(line.map(({ hit }) => hit)).toEqual(
            line.map((move) => lineWord.includes(move.letter)),
          );
          expect(line.filter(({ hit }) => !hit)).toHaveLength(after);
          expect(fittingWords(words, line.at(-1)!.position)).toEqual([lineWord]);
        },
      ),
      { seed: 3, numRuns: 300 },
    );
  });
});
