import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/errors';
import { isWord } from '../../src/words/spelling/letters';
import { writeWordList } from '../../src/words/write';
import { readWordList } from './read-text';

const GLOSSES = { año: 'year', búho: 'owl', gato: 'cat, tomcat', niño: 'child', œuf: 'egg' };
const WORDS = Object.keys(GLOSSES);
const PAIRS = Object.entries(GLOSSES);

const lines = (make: (word: string, gloss: string, number: number) => string) =>
  PAIRS.map(([word, gloss], index) => make(word, gloss, index + 1)).join('\n');
const csv = (separator: string, header = true) =>
  `${header ? `Word${separator}Meaning\n` : ''}${lines((word, gloss) => `${word}${separator}"${gloss}"`)}`;

const PLAIN_FORMS = {
  'one a line': WORDS.join('\n'),
  'with a header': `word\n${WORDS.join('\n')}`,
  'with comments': `# Spanish\n// week 1\n${WORDS.join(' # new\n\n')}`,
  quoted: lines((word) => `"${word}"`),
  bullets: lines((word) => `- ${word}`),
  numbered: lines((word, _, number) => `${number}. ${word}`),
  'numbered tightly': lines((word, _, number) => `${number})${word}`),
  spaces: WORDS.join(' '),
  'spaces, wrapped': 'año búho gato\nniño œuf',
  commas: `${WORDS.join(', ')}.`,
  'commas, wrapped': 'año, búho, gato,\nniño, œuf',
  counts: lines((word, _, number) => `${word} ${number},234`),
  'counts first': lines((word, _, number) => `  ${number}00 ${word}`),
  'counts with a header': `word count\n${lines((word, _, number) => `${word} ${number}`)}`,
  'ranks and counts': lines((word, _, number) => `${number}\t${word}\t0.5`),
  Hunspell: `5\n${lines((word, _, number) => (number % 2 ? `${word}/AB po:noun` : word))}\n\ta comment`,
  'JSON strings': JSON.stringify(WORDS),
  'fenced JSON': `\`\`\`json\n${JSON.stringify(WORDS)}\n\`\`\``,
  'a hint that is also the comment sign': `sep=#\n${WORDS.join('\n')}`,
  'wrapped JSON': JSON.stringify({ name: 'x', words: WORDS }),
};

const GLOSSED_FORMS = {
  CSV: csv(','),
  'CSV without a header': csv(',', false),
  TSV: csv('\t'),
  semicolons: csv(';'),
  'Excel with a hint': `sep=;\n${csv(';')}`,
  'a title': `My list, week 1\n\n${csv(';')}`,
  'a padded title': `Vocabulario,\n,\n${csv(',')}`,
  'a title and no header': `Vocabulario\n${csv(';', false)}`,
  'other columns first': `id,type,word,definition\n${lines((word, gloss, number) => `${number},noun,${word},"${gloss}"`)}`,
  'labels first, unnamed': lines((word, gloss) => `noun\t${word}\t${gloss}`),
  dashes: lines((word, gloss) => `${word} – ${gloss}`),
  'numbered hyphens': lines((word, gloss, number) => `${number}. ${word} - ${gloss}`),
  colons: lines((word, gloss) => `${word}: ${gloss}`),
  'JSON objects': JSON.stringify(
    PAIRS.map(([word, gloss], id) => ({ id, meaning: [gloss], word })),
  ),
  'a JSON dictionary': JSON.stringify(GLOSSES),
  Anki: `#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n${lines((word, gloss, number) => `${'abcde'.slice(0, number)}\tBasic\t<b>${word}</b>&nbsp;\t${gloss}`)}`,
};

const utf16be = (text: string) => Buffer.from(text, 'utf16le').swap16();

const SAVINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'a BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'empty rows': (text) => Buffer.from(`${text.replaceAll('\n', '\n\n')}\n\n`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE without a BOM': utf16be,
  'Windows-1252': (text) =>
    Buffer.from(text.replaceAll('œ', '\x9c').replaceAll('–', '\x96'), 'latin1'),
  NFD: (text) => Buffer.from(text.normalize('NFD')),
  'upper case': (text) =>
    Buffer.from(WORDS.reduce((changed, word) => changed.replace(word, word.toUpperCase()), text)),
};

describe.each(Object.entries(SAVINGS))('saved with %s', (_, save) => {
  it.each(Object.entries(PLAIN_FORMS))('reads %s', (_, text) => {
    expect(readWordList(save(text))).toMatchObject({ words: WORDS, glosses: {} });
  });

  it.each(Object.entries(GLOSSED_FORMS))('reads %s, with meanings', (_, text) => {
    const { words, glosses } = readWordList(save(text));
    expect({ words, glosses }).toEqual({ words: WORDS, glosses: GLOSSES });
  });
});

describe('entries', () => {
  it('are skipped and reported, never mended', () => {
    const text = `a\nb\nc\nd\nA\nale (ali)\nice cream\nr2d2\nni\ufffdo\nnÃºmero\ndon't\n${'x'.repeat(31)}`;
    const { words, skipped, duplicates } = readWordList(text);
    expect([words, duplicates]).toEqual([['a', 'ale', 'b', 'c', 'd'], 1]);
    expect(Object.fromEntries(skipped.map(({ reason, count }) => [reason, count]))).toEqual({
      phrase: 1,
      digits: 1,
      damaged: 2,
      symbols: 1,
      long: 1,
    });
  });

  it('keep their accents when one byte of a UTF-8 file is damaged', () => {
    const bytes = Buffer.concat([Buffer.from('año\nbúho\nni'), Buffer.of(0xc3), Buffer.from('o')]);
    expect(readWordList(bytes)).toMatchObject({
      words: ['año', 'búho'],
      skipped: [{ reason: 'damaged' }],
    });
  });

  it('fold accents only when asked', () => {
    expect(readWordList('año\nano', { foldAccents: true }).words).toEqual(['ano']);
  });

  it('may be called like the insides of an object', () => {
    expect(Object.keys(readWordList('constructor – maker\nvalueof – worth').glosses)).toEqual([
      'constructor',
      'valueof',
    ]);
  });

  it('are not lost behind a stray quote', () => {
    const { words, notes } = readWordList(
      'word,meaning\nuno,one\ndos,"two\ntres,three\ncuatro,four',
    );
    expect(words).toEqual(['cuatro', 'dos', 'tres', 'uno']);
    expect(notes[0]).toContain('quotation mark has no partner near: dos');
  });

  it('come back from the editor as they went in', () => {
    const word = fc.oneof(
      fc.constantFrom('word', 'meaning', 'words'),
      fc.stringMatching(/^[a-zñ]{1,5}$/),
    );
    const gloss = fc
      .stringMatching(/^[a-z<#"1][a-z ,;:|"–#]{0,9}[a-z>1]$/)
      .map((text) => text.replace(/ +/g, ' '));
    fc.assert(
      fc.property(fc.dictionary(word, fc.option(gloss), { minKeys: 1 }), (entries) => {
        const words = Object.keys(entries).sort();
        const glosses = Object.fromEntries(Object.entries(entries).filter(([, gloss]) => gloss));
        const reading = readWordList(writeWordList({ words, glosses }));
        expect([reading.words, reading.glosses]).toEqual([words, glosses]);
      }),
      { seed: 12, numRuns: 500 },
    );
  });
});

describe('an ambiguous list', () => {
  const pairs = 'perro,dog\ngato,cat\nespalda,back';

  it('has no doubt about plain pairs, whose other column can be chosen', () => {
    expect(readWordList(pairs)).toMatchObject({
      words: ['espalda', 'gato', 'perro'],
      notes: [],
    });
    expect(readWordList(pairs, { column: '2' }).words).toEqual(['back', 'cat', 'dog']);
    expect(readWordList(pairs, { column: 'all' }).words).toHaveLength(6);
    expect(readWordList(pairs, { column: 'Dog' }).words).toEqual(['back', 'cat']);
  });

  it('says when its lines could be phrases', () => {
    expect(readWordList('ice cream\nhot dog').notes[0]).toContain('could be phrases');
  });
});

describe('refusals', () => {
  const word = (index: number) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

  it.each([
    ['20 MB', () => new Uint8Array(20_000_001)],
    ['500,000 words', () => Array.from({ length: 500_001 }, (_, index) => word(index)).join('\n')],
    [
      '128 different letters',
      () =>
        Array.from({ length: 129 }, (_, index) => String.fromCharCode(0x4e00 + index)).join('\n'),
    ],
    ['Save it as CSV', () => Buffer.from('PK\x03\x04 xl/workbook.xml')],
    ['Save it as CSV', () => Uint8Array.from({ length: 999 }, (_, index) => index * 7)],
    ['Save it as CSV', () => '<!DOCTYPE html><p>word'],
    ['Skipped a title or header', () => 'word,meaning'],
    ['looks like JSON', () => '["a", "b"'],
    ['Skipped 2 entries with digits', () => 'r2d2\nc3po'],
  ])('name the cause: %s', (reason, make) => {
    expect(() => readWordList(make())).toThrow(reason);
  });
});

it('gives clean words or a clear refusal for any input', () => {
  const samples = Object.values({ ...PLAIN_FORMS, ...GLOSSED_FORMS });
  const piece = fc.constantFrom(
    ...'"\n\t,;|#[]{}()<>&:–/ 1é\u0301\0\ud800',
    '#html:true\n',
    '#separator:\n',
    '&#x110000;',
    'sep=#\n',
    'word',
  );
  const mutated = fc
    .tuple(fc.constantFrom(...samples, ''), fc.array(fc.tuple(fc.nat(200), fc.nat(9), piece)))
    .map(([text, edits]) =>
      edits.reduce(
        (edited, [at, cut, added]) => edited.slice(0, at) + added + edited.slice(at + cut),
        text,
      ),
    );
  fc.assert(
    fc.property(
      fc.oneof(mutated, mutated, fc.uint8Array({ size: 'medium' }), fc.json()),
      fc.constantFrom(undefined, undefined, '2', 'all'),
      (source, column) => {
        let words: string[];
        try {
          ({ words } = readWordList(source, { column }));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return;
        }
        expect(words.filter((word) => !isWord(word) || word !== word.normalize('NFC'))).toEqual([]);
        expect(words).toEqual([...new Set(words)].sort());
      },
    ),
    { seed: 13, numRuns: 5000 },
  );
});

// A reader that backtracks would take hours on these, and so meet the test's time-out.
it.each([
  '"',
  '",',
  '1',
  '1,',
  ' ',
  '(',
  '<',
  '[',
  'a ',
  'a,',
  '\n',
  '#',
  ' #',
  'a\u0301',
  '&',
  ' \n',
])('gets through a long run of %j', (unit) => {
  for (const start of ['a\nb\nc\n', 'a,b\nc,d\n', '#html:true\na\n']) {
    expect(readWordList(`${start}${unit.repeat(300_000)}!`).words).toContain('a');
  }
});
