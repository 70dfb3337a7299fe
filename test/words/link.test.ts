import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { InputError } from '../../src/errors';
import { isEntry } from '../../src/words/spelling/letters';
import { packList, unpackList } from '../../src/words/link';
import { changesTo } from '../../src/words/list-content';

const LIST = {
  id: 'a1',
  edition: 5,
  name: '<b>Week 1</b>',
  words: ['constructor', 'de facto', 'e-mail', 'niño', 'see', 'word', 'שלום'],
  glosses: { niño: '<img src=x>, "boy"', see: 'lake; sea', word: 'meaning' },
  written: {
    'e-mail': [['die E-Mail', '']],
    see: [
      ['der See', 'lake'],
      ['die See', 'sea'],
    ],
  },
};
const linkOf = (json: unknown) => deflateSync(JSON.stringify(json)).toString('base64url');

it('carries a list whole, even with a full stop after it', async () => {
  expect(await unpackList(`${await packList(LIST)}.`)).toEqual(LIST);
});

it('notices every cut, and never gives another list for a changed letter', async () => {
  const packed = await packList(LIST);
  for (let at = 0; at < packed.length; at++) {
    await expect(unpackList(packed.slice(0, at))).rejects.toThrow('cut short or damaged');
    const changed = packed.slice(0, at) + (packed[at] === 'A' ? 'g' : 'A') + packed.slice(at + 1);
    expect(
      await unpackList(changed).catch((error) => (error instanceof InputError ? LIST : error)),
    ).toEqual(LIST);
  }
});

it.each([
  ['unpacks to over 20 MB', () => linkOf('a'.repeat(21_000_000))],
  ['newer version', () => linkOf([2])],
  [
    'cut short or damaged',
    () => deflateSync('['.repeat(9e6) + ']'.repeat(9e6)).toString('base64url'),
  ],
  ['more than 500,000 words', () => linkOf([1, 'x', 1, 'Name', Array(1_100_000).fill(''), []])],
  ['cut short or damaged', () => linkOf([1, '../x', 1, 'Name', ['a'], []])],
  ['no words', () => linkOf([1, 'x', 1, 'Name', ['<b>1'], []])],
])('refuses a link: %s', async (message, make) => {
  await expect(unpackList(make())).rejects.toThrow(message);
});

it('gives clean words or a clear refusal for anything that a link could hold', async () => {
  const texts = fc.array(fc.string({ unit: 'grapheme' }));
  const shaped = fc.tuple(fc.constant(1), fc.constant('x'), fc.nat(), fc.string(), texts, texts);
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(shaped.map(linkOf), fc.jsonValue().map(linkOf), fc.string()),
      async (packed) => {
        const result = await unpackList(packed).catch((error) => error);
        expect(result instanceof InputError || result.words.every(isEntry)).toBe(true);
      },
    ),
    { seed: 17, numRuns: 300 },
  );
});

it('parses no link that is nested deeper than a list', async () => {
  const parse = vi.spyOn(JSON, 'parse');
  await expect(unpackList(linkOf([1, 'x', 1, '[\\"', Array(200).fill([]), []]))).rejects.toThrow(
    'damaged',
  );
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});

it('says what a newer version changes', () => {
  const held = { name: '', words: ['ajo', 'niño'], glosses: { niño: 'child' } };
  expect(changesTo(held, LIST)).toEqual({
    added: ['constructor', 'de facto', 'e-mail', 'see', 'word', 'שלום'],
    removed: ['ajo'],
    reworded: ['niño'],
  });
});
