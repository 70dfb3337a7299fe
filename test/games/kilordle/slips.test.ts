import { expect, test } from 'vitest';
import { placeToResume, recite, type Recital } from '../../../src/games/kilordle/recital';

const WORDS = [...'abcdefg'];

/** Each letter is a word, and ? asks for one. */
function recited(typed: string): Recital {
  return [...typed].reduce<Recital>(
    (before, word) => recite(WORDS, before, word === '?' ? undefined : word),
    { at: 0, slips: [] },
  );
}

// A skipped word is in capitals.
test.each([
  ['abc', 3, '', 3],
  ['abcdefgx', 7, '', 0],
  ['a?c', 3, 'b', 1],
  ['a??', 3, 'bc', 1],
  ['axx', 3, 'bc', 1],
  ['xa', 1, 'a', 0],
  ['axcb', 3, 'b', 1],
  ['axcdb', 5, 'be', 1],
  ['axa', 3, 'bc', 1],
  ['xbxc', 3, 'ac', 0],
  ['ac', 3, 'B', 1],
  ['acbc', 3, 'B', 1],
  ['aec', 3, 'b', 1],
  ['aee', 3, 'bc', 1],
  ['aef', 6, 'bCD', 1],
  ['aeg', 3, 'bc', 1],
  ['adf', 3, 'bc', 1],
  ['abca', 4, 'd', 3],
  ['abcab', 5, 'de', 3],
])('%s gets to word %i with the slips "%s", and resumes at %i', (typed, at, slips, resume) => {
  const recital = recited(typed);
  const missed = recital.slips.map(({ expected, skipped }) =>
    skipped ? expected.toUpperCase() : expected,
  );
  expect([recital.at, missed.join(''), placeToResume(WORDS, recital)]).toEqual([at, slips, resume]);
});
