import { describe, expect, it, vi } from 'vitest';
import { range } from '../../../../src/collections';
import { packChallenge, unpackChallenge } from '../../../../src/games/hangman/play/challenge';
import { cheat } from '../../../../src/games/hangman/play/opponent';
import { dealFinal, dealRehearsal } from '../../../../src/games/hangman/play/series';
import { seededRandom } from '../../../../src/random';
import { shippedCourse } from '../../../shipped';
import { startPosition } from '../start';

const course = shippedCourse();
const { words } = course.list;

describe('a challenge', () => {
  const random = seededRandom(14);

  it('unpacks to what was packed, and its link never shows the word', () => {
    for (const word of [...words, 'ñandú']) {
      const challenge = { list: 'toki-pona', word, lives: 7 };
      const packed = packChallenge(challenge, random);
      expect(unpackChallenge(packed)).toEqual(challenge);
      if (word.length > 3)
        expect(packed + Buffer.from(packed, 'base64url').toString()).not.toContain(word);
    }
  });

  it('opens as a release wrote it, with the end of a sentence after it, but not padded', () => {
    const challenge = { list: 'toki-pona', word: 'soko', lives: 6 };
    for (const end of ['', '.', ')'])
      expect(unpackChallenge(`TExMvXJDT720gJQEemSWTAms0zScF3-2sw${end}`)).toEqual(challenge);
    const decode = vi.spyOn(globalThis, 'atob');
    expect([unpackChallenge('A'.repeat(1_900_000)), decode.mock.calls]).toEqual([undefined, []]);
    decode.mockRestore();
  });

  it('is refused when cut short or changed', () => {
    const packed = packChallenge({ list: 'toki-pona', word: 'soko', lives: 6 }, random);
    for (let at = 0; at < packed.length - 1; at++) {
      const other = packed[at] === 'A' ? 'B' : 'A';
      expect(unpackChallenge(packed.slice(0, at))).toBeUndefined();
      expect(unpackChallenge(packed.slice(0, at) + other + packed.slice(at + 1))).toBeUndefined();
    }
  });
});

it('the final has ten games over every length from 2 to 6, and leans on weak words', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { games } = dealFinal(course, ['soko', 'nimi', 'a'], 'id', seededRandom(seed));
    expect(games).toHaveLength(10);
    expect(new Set(games.map(({ word }) => word.length))).toEqual(new Set([2, 3, 4, 5, 6]));
    expect(games.map(({ word }) => word)).toEqual(expect.arrayContaining(['soko', 'nimi']));
  }
});

it('a patient cheater leaves its word only for a sure win', () => {
  const claim = (spare: number) =>
    cheat(
      {
        position: startPosition(2),
        words: words.filter(({ length }) => length === 2),
        letter: 't',
        holding: { word: 'tu', spare },
      },
      seededRandom(1),
    );
  expect(claim(5)).toBe('tu');
  expect(claim(3)).not.toContain('t');
});

it('a rehearsal has lengths as the list has them, and key words first', () => {
  const course = shippedCourse();
  const games = range(200).flatMap(
    (seed) => dealRehearsal(course, ['walo', 'kokosila'], '', seededRandom(seed)).games,
  );
  const ofFour = games.flatMap(({ word }) => (word.length === 4 ? word : []));
  const listed = course.list.words.filter(({ length }) => length === 4);
  expect(ofFour.length / games.length).toBeCloseTo(listed.length / course.list.words.length, 1);
  expect(ofFour.filter((word) => !course.keyWords!.includes(word))).toEqual([]);
  expect(ofFour.filter((word) => word === 'walo')).toHaveLength(200);
});
