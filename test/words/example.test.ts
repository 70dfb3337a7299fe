import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { dump as toYaml } from 'js-yaml';
import { stringify as toToml } from 'smol-toml';
import fc from 'fast-check';
import { chunks, range } from '../../src/collections';
import { previewList } from '../../src/words/preview';
import { readRows, withWords } from '../../src/words/read';
import { openSource } from '../../src/words/source';
import { sheetXml, workbook } from './workbook';
async function read(saved: Uint8Array | string, options = {}) {
  return withWords(readRows(await openSource(saved, options), options));
}

const linesOf = (rows: string[][], separator: string) =>
  rows.map((row) => row.join(separator)).join('\n');
const recordsOf = (rows: string[][]) =>
  rows.map(([a, b, c, d]) => ({ a, inner: { b, deep: { c } }, d }));

const FORMATS: Record<
  string,
  (rows: string[][]) => [saved: Uint8Array | string, fileName?: string]
> = {
  csv: (rows) => [linesOf(rows, ',')],
  tsv: (rows) => [linesOf(rows, '\t')],
  markdown: (rows) => [
    linesOf(
      rows.map((row) => ['', ...row, '']),
      ' | ',
    ),
  ],
  anki: (rows) => [`#separator:Semicolon\n${linesOf(rows, ';')}`],
  workbook: (rows) => [
    workbook({
      First: sheetXml([
        ['uno', 'one'],
        ['dos', 'two'],
      ]),
      Second: sheetXml(rows),
    }),
  ],
  arrays: (rows) => [JSON.stringify({ rows })],
  json: (rows) => [
    JSON.stringify({
      about: { a: 'x' },
      units: { one: recordsOf(rows.slice(0, 2)), two: recordsOf(rows.slice(2)) },
    }),
  ],
  yaml: (rows) => [toYaml({ stuff: recordsOf(rows) }), 'list.yml'],
  toml: (rows) => [toToml({ stuff: recordsOf(rows) }), 'list.toml'],
};

it.each(Object.keys(FORMATS))(
  'one example gives the right reading of any table as %s',
  async (format) => {
    const cells = fc.uniqueArray(fc.stringMatching(/^[bdgk][aeiou][lmnr][aeiou][xz]$/), {
      minLength: 24,
      maxLength: 24,
    });
    await fc.assert(
      fc.asyncProperty(
        cells,
        fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2, maxLength: 2 }),
        fc.nat(5),
        async (all, [word, meaning], at) => {
          const rows = chunks(all, 4);
          const [saved, fileName] = FORMATS[format](rows);
          const { glosses } = await read(saved, {
            fileName,
            example: [rows[at][word], rows[at][meaning]],
          });
          expect(glosses).toEqual(Object.fromEntries(rows.map((row) => [row[word], row[meaning]])));
        },
      ),
      { seed: 31, numRuns: 25 },
    );
  },
);

it.each([
  ['perro ~> dog\ngato ~> cat', ['gato', 'cat'], ['gato', 'perro']],
  ['el perro,dog\nel gato,cat', ['gato', 'cat'], ['gato', 'perro']],
  ['el perro,dog\nel gato,cat', ['el gato', 'cat'], ['el gato', 'el perro']],
  [
    '{"en":{"perro":"dog","gato":"cat"},"de":{"perro":"Hund","sol":"Sonne"}}',
    ['perro', 'dog'],
    ['gato', 'perro'],
  ],
])('%j is steered by %j', async (text, example, words) => {
  expect((await read(text, { example })).words).toEqual(words);
});

it('says so if the example is not in the file', async () => {
  await expect(read('perro,dog\ngato,cat', { example: ['perro', 'cat'] })).rejects.toThrow(
    'No entry of the list has both "perro" and "cat"',
  );
});

it.each([
  ['el lobo\twolf', { lobo: 'wolf' }],
  ['la vaca,cow', { vaca: 'cow' }],
  ['el zorro – fox', { zorro: 'fox' }],
  ['perro,dog\ngato,cat\nsol,sun', { perro: 'dog', gato: 'cat', sol: 'sun' }],
  [
    'por favor\tplease\nbuenos días\thello\nhasta luego\tbye',
    { 'por favor': 'please', 'buenos días': 'hello', 'hasta luego': 'bye' },
  ],
  ['Sí, claro\tYes, of course\nsol\tsun', { 'sí claro': 'Yes, of course', sol: 'sun' }],
  [
    'de hond,dog\nde kat,cat\nde ijsbeer,polar bear',
    { hond: 'dog', kat: 'cat', ijsbeer: 'polar bear' },
  ],
  ['ג׳ירפה\tgiraffe\nבית־ספר\tschool', { 'ג׳ירפה': 'giraffe', 'בית־ספר': 'school' }],
])('the app reads %j with no doubt', async (text, glosses) => {
  const { reading } = await previewList(text, {});
  expect([reading.glosses, reading.notes]).toEqual([glosses, []]);
});

it.each([
  ['vaca,cow', 'If some are meanings'],
  ['sol,sol\nmar,mar\npan,pan', 'only repeat the words'],
  ['sol = "sun"\nmar = "sea"\npan = "bread"', 'signs left over'],
  ['sol\nx1\nx3\nx4', 'Most of the file'],
])('doubts %j', async (text, doubt) => {
  expect((await read(text)).notes.join()).toContain(doubt);
});

it('keeps YAML as text, and both meanings of a key that comes twice', async () => {
  expect(
    (await read('null: nothing\nno: 1e3\nsol: sun\nsol: note', { fileName: 'a.yaml' })).glosses,
  ).toEqual({ null: 'nothing', no: '1e3', sol: 'sun; note' });
});

it.each([
  ['a.yaml', 'a: [b', 'This YAML file cannot be read'],
  ['a.toml', 'a = ', 'This TOML file cannot be read'],
  ['a.yaml', 'a: &a [*a]', 'nested over 100 deep'],
  ['a.yaml', `a: &a ${'x'.repeat(300_000)}\nb: [${'*a,'.repeat(90)}]`, 'unpacks to over 20 MB'],
  [
    'a.yaml',
    range(9)
      .map((level) => `k${level}: &k${level} [${level ? `*k${level - 1},`.repeat(9) : 'x'}]`)
      .join('\n'),
    'unpacks to over 20 MB',
  ],
])('refuses a bad %s, case %#', async (fileName, text, message) => {
  await expect(read(text, { fileName })).rejects.toThrow(message);
});

it.each([
  ['collection.anki21', 'Notes in Plain Text'],
  ['word/document.xml', 'a Word document'],
])('names a zip file with %s', async (part, message) => {
  await expect(read(zipSync({ [part]: new Uint8Array(9) }))).rejects.toThrow(message);
});

it('reads cells that have no address, and counts them; an error is no word', async () => {
  const bare = (rows: string[][]) => workbook({ One: sheetXml(rows).replace(/ r="[^"]+"/g, '') });
  const reading = await read(
    bare([
      ['sol', 'sun'],
      ['#N/A', 'x'],
      ['mar', '#N/A'],
    ]),
  );
  expect([reading.words, reading.glosses, reading.skipped]).toEqual([
    ['mar', 'sol'],
    { sol: 'sun' },
    [{ reason: 'symbols', count: 1, examples: ['#N/A'] }],
  ]);
  await expect(
    read(bare([range(2500).map(() => 'a'), ...range(2500).map(() => ['a'])])),
  ).rejects.toThrow('spans over');
});
