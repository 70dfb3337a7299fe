import { expect, it } from 'vitest';
import { writeWordList } from '../../src/words/write';
import { readWordList } from './read-text';

const OWN = 'ajo año ave mar pan sal sol sur'.split(' ');
const MORE = 'uno dos tres cuatro cinco seis siete ocho nueve diez'.split(' ');
const editor = writeWordList({
  words: OWN,
  glosses: Object.fromEntries(OWN.map((word) => [word, `${word}, say`])),
});

it.each(['\t', ',', ';', ' | ', ' - '])(
  "keeps the editor's words beside rows pasted with %j",
  (separator) => {
    const rows = MORE.map((word) => `${word}${separator}the ${word}`).join('\n');
    for (const text of [editor + rows, `${rows}\n${editor}`].slice(
      0,
      separator === ' - ' ? 1 : 2,
    )) {
      expect(readWordList(text)).toMatchObject({
        words: [...OWN, ...MORE].sort(),
        glosses: { sol: 'sol, say', dos: 'the dos' },
      });
    }
  },
);

it('folds the accents of pasted rows, and reports those that it skips', () => {
  const { words, notes } = readWordList(`${editor}café\tcoffee\noso polar\tbear\nté\ttea`, {
    foldAccents: true,
    keepPhrases: false,
  });
  expect([words.filter((word) => /^(caf|t)/.test(word)), notes]).toEqual([
    ['cafe', 'te'],
    expect.arrayContaining(['Skipped 1 phrase: oso polar.']),
  ]);
});
