import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareText } from '../../src/text';
import { packList, unpackList } from '../../src/words/link';
import { previewList } from '../../src/words/preview';
import { listOfRows, listRows, typedRow } from '../../src/words/rows';
const forms = fc.stringMatching(
  /^(el |la |de |¿|")?[A-Za-zñé]{1,6}([ '-][a-z]{1,4}|, [a-z]{2})?[?!.…"]?$/,
);
const meanings = fc
  .string({ unit: fc.constantFrom(...'ab –-,;|/\\"<>&=:#()[]{}*😀'), maxLength: 20 })
  .map((text) => text.replace(/ +/g, ' '));
const anyRows = fc.uniqueArray(
  fc.tuple(forms, meanings, fc.boolean()).map((typed) => typedRow(...typed)),
  { minLength: 1, selector: ({ word }) => word },
);
const sorted = (rows) => rows.toSorted((a, b) => compareText(a.word, b.word));

it('any rows are unchanged when they are saved and opened, whatever signs they hold', () => {
  const header = [typedRow('word', 'meaning'), typedRow('la oveja', '/ (sheep)')];
  fc.assert(
    fc.property(anyRows, (rows) => void expect(listRows(listOfRows(rows))).toEqual(sorted(rows))),
    { seed: 31, numRuns: 300, examples: [[header]] },
  );
});

it('their words and meanings arrive by a link', async () => {
  await fc.assert(
    fc.asyncProperty(anyRows, async (rows) => {
      const list = listOfRows(rows);
      const { words, glosses } = await unpackList(
        await packList({ ...list, id: 'a', edition: 1, name: 'A' }),
      );
      expect({ words, glosses }).toEqual({ words: list.words, glosses: list.glosses });
    }),
    { seed: 31, numRuns: 100 },
  );
});

it.each([
  ['la oveja', 'sheep', 'oveja'],
  ['de nada', 'not at all', 'de nada'],
  ['lo siento', 'sorry', 'lo siento'],
  ['lo zaino', 'school bag', 'zaino'],
  ['¿Qué tal?', 'How are you?', 'qué tal'],
])('of %s (%s), what is guessed is %s', (form, meaning, word) => {
  expect(typedRow(form, meaning)).toEqual({ word, form, meaning });
});

it.each(['la oveja / sheep', 'la oveja (sheep)'])('says where the meaning of "%s" goes', (form) => {
  expect(() => typedRow(form, '')).toThrow('goes under Meaning');
});

it.each([
  ['girlfriend', 'girl', 'girlfriend; girl'],
  ['ice cream', 'ice', 'ice cream; ice'],
  ['to rest', 'rest', 'to rest; rest'],
  ['ice, frost', 'ice', 'ice, frost'],
])('%s and %s are both kept, as rows and in the gloss', async (first, second, gloss) => {
  const rows = [first, second].map((meaning) => typedRow('eis', meaning));
  const list = listOfRows(rows);
  const linked = await unpackList(await packList({ ...list, id: 'a', edition: 1, name: 'A' }));
  const { reading } = await previewList(`eis – ${first}\neis – ${second}\nsatz – sentence`, {});

  expect([listRows(list), listRows(linked)]).toEqual([rows, rows]);
  expect([list.glosses.eis, reading.glosses.eis]).toEqual([gloss, gloss]);
});
