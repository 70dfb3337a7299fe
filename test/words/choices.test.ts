import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withoutRows } from '../../src/app/lists/unticked';
import { previewList } from '../../src/words/preview';
import { writeWordList } from '../../src/words/write';
import { readWordList } from './read-text';

const fixture = (name: string) => readFileSync(`test/fixtures/lists-as-saved/${name}`);

describe('the choices on offer', () => {
  it('are none but the header for a plain list', async () => {
    const { sheet, reading } = await previewList('heron\notter\nstoat', {});
    expect([sheet.sheets, sheet.separators.length, reading.noticed]).toEqual([undefined, 1, {}]);
  });

  it('name every sheet, and take one by its name or its number', async () => {
    const { sheet, reading } = await previewList(fixture('hidden-sheet.xlsx'), {});
    expect(sheet.sheets).toHaveLength(2);
    for (const choice of [sheet.sheets[1].toUpperCase(), '1']) {
      const other = await previewList(fixture('hidden-sheet.xlsx'), { sheet: choice });
      expect(other.sheet.sheets[0]).toBe(sheet.sheets[1]);
      expect(other.reading.words).not.toEqual(reading.words);
    }
    expect((await previewList(fixture('hidden-sheet.xlsx'), { sheet: 'x' })).problem).toMatch(
      /no sheet "x". The list has 2: /,
    );
    expect((await previewList('a\nb', { sheet: '1' })).problem).toContain('has no sheets');
  });

  it('take a field of JSON by its path', () => {
    const json =
      '[{"w":{"eo":"hundo"},"def":{"en":"dog","de":"Hund"}},{"w":{"eo":"kato"},"def":{"en":"cat","de":"Katze"}}]';
    expect(readWordList(json).glosses).toEqual({ hundo: 'dog', kato: 'cat' });
    expect(readWordList(json, { column: 'def.en', meaning: 'def.de' }).glosses).toEqual({
      dog: 'Hund',
      cat: 'Katze',
    });
  });

  it('take a separator', () => {
    expect(readWordList('sol/sun, star\nmar/sea, ocean', { separator: '/' }).glosses).toEqual({
      sol: 'sun, star',
      mar: 'sea, ocean',
    });
  });

  it('leave articles on or off', () => {
    const text = 'la casa,house\nel perro,dog';
    expect(readWordList(text).words).toEqual(['casa', 'perro']);
    expect(readWordList(text, { articles: false, keepPhrases: true }).words).toEqual([
      'el perro',
      'la casa',
    ]);
  });
});

it('a header of word,meaning makes no article of "de"', () => {
  const rows = [...'bcdfghjkmnpq'].map((letter) => `${letter}at,a thing`);
  const text = ['word,meaning', ...rows, 'de facto,in fact'].join('\n');
  expect(readWordList(text).words).not.toContain('facto');
  expect(readWordList(text, { keepPhrases: true }).glosses['de facto']).toBe('in fact');
});

describe('a class list', () => {
  const text = 'der See;lake\ndie See;sea\ndie E-Mail;e-mail\nguten Tag;hello\nlaufen;to run';
  const whole = {
    words: ['e-mail', 'guten tag', 'laufen', 'see'],
    written: {
      'e-mail': [['die E-Mail', 'e-mail']],
      'guten tag': [['guten Tag', 'hello']],
      see: [
        ['der See', 'lake'],
        ['die See', 'sea'],
      ],
    },
  };

  it('keeps its phrases, articles and capitals, unless told not to', async () => {
    expect((await previewList(text, {})).reading).toMatchObject(whole);
    expect((await previewList(text, { keepPhrases: false })).reading.words).toEqual([
      'laufen',
      'see',
    ]);
  });

  it('comes back whole from the editor', async () => {
    const { reading } = await previewList(text, {});
    expect((await previewList(writeWordList(reading), {})).reading).toMatchObject(whole);
  });

  it('loses only the row that is unticked', async () => {
    const { reading } = await previewList(text, {});
    expect(withoutRows(reading, ['die See', 'laufen'])).toMatchObject({
      words: ['e-mail', 'guten tag', 'see'],
      glosses: { see: 'lake' },
    });
  });
});
