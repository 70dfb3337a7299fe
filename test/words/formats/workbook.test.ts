import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isWord } from '../../../src/words/spelling/letters';
import { previewList } from '../../../src/words/preview';
import { sheetXml, workbook } from '../workbook';

const ROWS = [
  ['Nr', 'Word', 'Meaning'],
  [1, 'el niño', 'child &amp; boy'],
  [2, 'кошка', 'cat'],
];
const sample = workbook({ Empty: '', Week: sheetXml(ROWS), Notes: sheetXml([['x']]) });

it('reads the first sheet that has anything in it, and names the others', async () => {
  const { reading } = await previewList(sample, {});
  expect(reading.glosses).toEqual({ niño: 'child & boy', кошка: 'cat' });
  expect(reading.notes[0]).toBe('Only the sheet "Week" was read, and not "Notes".');
});

it('goes by what a workbook unpacks to, whatever size it declares', async () => {
  const bomb = Buffer.from(workbook({ Big: ' '.repeat(21_000_000) }));
  expect((await previewList(bomb, {})).problem).toContain('unpacks to over 20 MB');
  for (let at = 0; at < bomb.length - 4; at++)
    if (Math.abs(bomb.readUInt32LE(at) - 21_000_000) < 100) bomb.writeUInt32LE(100, at);
  expect((await previewList(bomb, {})).problem).toContain('unpacks to over 20 MB');
});

it.each(['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', '<row r="9999999999"></row>'])(
  'refuses to fill in the cells up to %s',
  async (row) => {
    expect((await previewList(workbook({ Far: row }), {})).problem).toContain(
      'cells, which is the limit',
    );
  },
);

it('gives words or a clear refusal for any damage', async () => {
  expect((await previewList(Buffer.from('PK\x03\x04 mimetype'), {})).problem).toContain(
    'another kind of zip file',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(sample.length - 1), fc.nat(255)), { maxLength: 3 }),
      fc.nat(2 * sample.length),
      async (edits, length) => {
        const bytes = sample.slice(0, length);
        for (const [at, byte] of edits) bytes[at] = byte;
        const { reading, problem } = await previewList(bytes, {});
        expect(reading ? reading.words.every(isWord) : problem.length > 0).toBe(true);
      },
    ),
    { seed: 16, numRuns: 300 },
  );
});
