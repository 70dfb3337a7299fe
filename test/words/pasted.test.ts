import { expect, it } from 'vitest';
import { writeWordList } from '../../src/words/write';
import { readWordList } from './read-text';

it('reads a handed-out file as it was written, even an entry that is its header', () => {
  const list = {
    words: ['de facto', 'sol', 'word'],
    glosses: { sol: 'sun, say; a – b', word: 'meaning' },
  };
  expect(readWordList(writeWordList(list), { keepPhrases: true })).toMatchObject(list);
});
