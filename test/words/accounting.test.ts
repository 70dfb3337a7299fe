import fc from 'fast-check';
import { dump as toYaml } from 'js-yaml';
import { stringify as toToml } from 'smol-toml';
import { expect, it } from 'vitest';
import { chunks } from '../../src/collections';
import { previewList } from '../../src/words/preview';
import { FULL } from '../full';
import { sheetXml, workbook } from './workbook';

/** How a row may differ from a plain word and its meaning. */
const QUIRKS = {
  plain: (word, meaning) => [word, meaning],
  wordless: (_, meaning) => ['', meaning],
  meaningless: (word) => [word, ''],
  digits: (word, meaning) => [`${word}42x`, meaning],
  phrase: (word, meaning) => [`${word} ${word}`, meaning],
  hashed: (word, meaning) => [`#${word}`, meaning],
  article: (word, meaning) => [`el ${word}`, `the ${meaning}`],
};

const records = (rows) => rows.map(([word, meaning]) => ({ word, meaning }));
const keyed = (rows) =>
  Object.fromEntries(rows.map(([word, meaning]) => [word || meaning, meaning]));
const lined =
  (separator, above = '') =>
  (rows) => [above + rows.map((row) => row.join(separator)).join('\n')];
const halves = (rows, write) => [rows.slice(0, 5), rows.slice(5)].map(write);

const FORMATS = {
  csv: lined(','),
  tsv: lined('\t', 'Word\tMeaning\n'),
  dashes: lined(' – '),
  arrows: lined(' => '),
  anki: lined('\t', '#separator:tab\n#html:true\n'),
  markdown: (rows) => [
    halves(
      rows,
      (some) =>
        `## Part\n\n| Word | Meaning |\n|--|--|\n${some.map((row) => `| ${row.join(' | ')} |`).join('\n')}`,
    ).join('\n\n'),
  ],
  outline: (rows) => [rows.map(([word, meaning]) => `${word}\n  ${meaning}`).join('\n')],
  workbook: (rows) => [workbook({ One: sheetXml(rows) })],
  'JSON records': (rows) => [
    JSON.stringify({ words: records(rows.slice(0, -1)), spare: records(rows.slice(-1)) }),
  ],
  'JSON keys': (rows) => [JSON.stringify(keyed(rows))],
  'YAML sections': (rows) => [
    halves(rows, (some) => toYaml({ nouns: records(some) })).join(''),
    'a.yaml',
  ],
  'YAML documents': (rows) => [halves(rows, (some) => toYaml(keyed(some))).join('---\n'), 'a.yaml'],
  toml: (rows) => [toToml({ entries: records(rows) }), 'a.toml'],
};

/** Ten rows of which no two share a text. At most three have a quirk, and never the first. */
const lists = fc
  .tuple(
    fc.uniqueArray(fc.stringMatching(/^[bdgk][aeiou][lmnr][aeiou][xz]$/), {
      minLength: 20,
      maxLength: 20,
    }),
    fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(...Object.values(QUIRKS))), {
      maxLength: 3,
    }),
  )
  .map(([texts, quirks]) =>
    chunks(texts, 2).map((row, place) => (new Map(quirks).get(place) ?? QUIRKS.plain)(...row)),
  );

it.each(Object.keys(FORMATS))(
  'accounts for every row of %s, and an example loses no word',
  async (format) => {
    const property = fc.asyncProperty(lists, async (rows) => {
      const [saved, fileName] = FORMATS[format](rows);
      const { reading } = await previewList(saved, { fileName });
      const told = JSON.stringify([reading.words, reading.glosses, reading.skipped]);
      expect(
        rows.filter(([word, meaning]) => !told.includes(/[a-z]{5}/.exec(word || meaning)![0])),
      ).toEqual([]);

      const steered = await previewList(saved, { fileName, example: rows[0] });
      const right = reading.words.filter((word) => rows.some(([entry]) => entry.endsWith(word)));
      expect(steered.reading.words).toEqual(expect.arrayContaining(right));
    });
    await fc.assert(property, { seed: 1, numRuns: FULL ? 1000 : 60 });
  },
);
