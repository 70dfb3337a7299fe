import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withoutRows } from '../../src/app/lists/unticked';
import { previewList } from '../../src/words/preview';
import { readRows, withWords } from '../../src/words/read';
import { openSource } from '../../src/words/source';
import { writeWordList } from '../../src/words/write';
import { readWordList } from './read-text';

const FOLDER = 'test/fixtures/lists-as-saved';
const EXPECTED = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'));
const bytesOf = (name: string) => readFileSync(`${FOLDER}/${name}`);

/** For a file that can be read two ways: what is said of it, and the choice that mends it. */
const DOUBTS = {
  'cover-sheet.xlsx': ['Only the sheet'],
  'either-spelling.csv': ['Only the first of several spellings', { allForms: true }],
  'json-many-languages.json': ['not from another field or language'],
  'principal-parts.csv': ['The others may be words too'],
  'topic-headings.txt': ['may be headings', {}, ['ANIMALS', 'FOOD', 'CLOTHES']],
};

const MENDED_BY_EXAMPLE = [
  'both-directions.tsv',
  'indented-word-classes.txt',
  'json-lessons-by-id.json',
  'json-one-section.json',
  'linked-spellings.md',
  'json-senses-by-class.json',
];

describe('lists as people save them', () => {
  it.each(Object.keys(EXPECTED).filter((name) => name !== 'codepage.txt'))('%s', async (name) => {
    const {
      words,
      glosses = {},
      message,
      flags = [],
      holds = {},
      senses = {},
      lacks,
      orExample,
      quiet,
    } = EXPECTED[name];
    const read = async (choices) => {
      const options = {
        fileName: name,
        keepPhrases: flags.includes('--keep-phrases') || undefined,
        example: flags[0] === '--example' ? flags[1].split('=') : undefined,
        ...choices,
      };
      return withWords(readRows(await openSource(bytesOf(name), options), options));
    };
    if (message) return expect(read({})).rejects.toThrow(message);
    const expectRight = (reading) => {
      expect(reading).toMatchObject({ words, glosses });
      for (const [word, parts] of Object.entries(holds))
        for (const part of parts) expect(reading.glosses[word]).toContain(part);
      for (const [word, whole] of Object.entries(senses))
        expect(reading.glosses[word].split('; ').sort()).toEqual(whole);
      if (quiet) expect(reading.notes).toEqual([]);
      if (lacks) expect(Object.values(reading.glosses).join()).not.toContain(lacks);
    };
    if (orExample) expectRight(await read({ example: orExample }));
    if (MENDED_BY_EXAMPLE.includes(name))
      return expect([!!orExample, (await read({})).notes.length > 0]).toEqual([true, true]);
    const [doubt, choice = {}, unticked] = DOUBTS[name] ?? [];
    if (doubt) expect((await read({})).notes.join()).toContain(doubt);
    expectRight(withoutRows(await read(choice), unticked));
  });

  it('codepage.txt names the encoding that was assumed, and takes another', () => {
    expect(readWordList(bytesOf('codepage.txt')).notes[0]).toContain('assumed to be Windows-1252');
    expect(readWordList(bytesOf('codepage.txt'), { encoding: 'windows-1251' })).toMatchObject({
      words: EXPECTED['codepage.txt'].words,
      notes: [],
    });
  });
});

const ANIMALS = ['heron', 'otter', 'stoat'];

describe('the rest of each kind', () => {
  it.each([
    ['el perro\nla casa\nlos gatos', ['casa', 'gatos', 'perro']],
    ["l'eau;water\nle pain;bread\nl’ami;friend", ['ami', 'eau', 'pain']],
    ['el/la artista – artist\nto run – correr\n(to) eat – comer', ['artista', 'eat', 'run']],
    [
      'der Löffel, - – spoon\ndie Gabel, -n – fork\ndas Haus, -¨er – house',
      ['gabel', 'haus', 'löffel'],
    ],
    ['das Haus, die Häuser\thouse\nHund, der\tdog', ['haus', 'hund']],
    ['der;Löffel;spoon\ndie;Gabel;fork\ndas;Messer;knife', ['gabel', 'löffel', 'messer']],
    ['die\u00a0Gabel,\u00a0-n\tfork\ndas\u00a0Messer\tknife', ['gabel', 'messer']],
    ['bank¹\nbank²\nlead (1)\nlead(2)\nHaus {n}', ['bank', 'haus', 'lead']],
    ['- *heron*\n- __otter__\n- `stoat`', ANIMALS],
    ['[heron](https://example.org/heron)\n[[otter]]\n<i>stoat</i>', ANIMALS],
    ['**heron**: a bird, tall\n**otter**: a swimmer\n**stoat**: a hunter', ANIMALS],
    ['heron /ˈhɛrən/ a bird, tall\notter n. a swimmer, sleek\nstoat 白鼬', ANIMALS],
    [
      "// Animals\nexport const WORDS: string[] = [\n  'heron', // a bird\n  'otter',\n  'stoat',\n];\nuse(WORDS[0]);",
      ANIMALS,
    ],
    ['import random\nwords = ["heron", "otter", "stoat"]', ANIMALS],
    ["const easy = ['heron', 'otter'];\nconst hard = ['stoat', 'otter'];", ANIMALS],
    ['module.exports = { heron: "a bird", otter: "a swimmer", stoat: "a hunter" };', ANIMALS],
    ['{"word":"heron"}\n{"word":"otter"}\n{"word":"stoat"}', ANIMALS],
    ['[{"name":"easy","words":["heron","otter"]},{"name":"hard","words":["stoat"]}]', ANIMALS],
    ['{"birds":{"heron":"tall"},"beasts":{"otter":"sleek","stoat":"small"}}', ANIMALS],
    [
      '{"meta":{"by":"x"},"lexemes":{"heron":{"def":"a"},"otter":{"def":"b"},"stoat":{"def":"c"}}}',
      ANIMALS,
    ],
    ['{"heron":["bird","wader"],"otter":["swimmer"],"stoat":["ermine"]}', ANIMALS],
    ['{"heron":["bird","wader"],"otter":"swimmer","stoat":"ermine","heron ":"bird"}', ANIMALS],
    ['{"5":["heron","otter"],"6":["stoat"],"7":[]}', ANIMALS],
    ['{"easy":[{"word":"heron"}],"hard":[{"word":"otter"}],"rare":[{"word":"stoat"}]}', ANIMALS],
    ['## Birds\nheron\n## Beasts\notter\nstoat', ANIMALS],
    ['## Birds\nheron, otter, stoat\n## Beasts\notter, stoat, heron', ANIMALS, { column: 'all' }],
    ['heron\n  a tall bird\notter\n  a swimmer\nstoat\n  a small hunter', ANIMALS],
    ['#TAGS COLUMN:1\nbird\theron\nbeast\totter\nbeast\tstoat', ANIMALS],
    ['слово,word\nкот,cat\nдом,house', ['дом', 'кот', 'слово']],
    ['{"words":{"cat":"a pet","term":"a period"}}', ['cat', 'term']],
    [
      '{"pets":{"perro":"dog"},"school":{"palabra":"word","libro":"book"}}',
      ['libro', 'palabra', 'perro'],
    ],
    ['{"pets":[{"es":"perro","en":"dog"}],"food":[{"es":"pan","en":"bread"}]}', ['pan', 'perro']],
    ['{"pets":[["perro","dog"]],"food":[["pan","bread"]]}', ['pan', 'perro']],
    [
      '{"easy":{"birds":["heron"],"beasts":["otter"]},"hard":{"birds":[],"beasts":["stoat"]}}',
      ANIMALS,
    ],
    ['{"list":["roll","series"],"cat":["feline"],"dog":["hound"]}', ['cat', 'dog', 'list']],
    [
      '{"name":"Zoo","author":"Me","language":"en","version":"1","zoo":["heron","otter","stoat"]}',
      ANIMALS,
    ],
    ['heron\n  garza\notter\n  nutria\nstoat\n  armiño', ANIMALS],
    ['# Wet\nheron otter\n# Dry\nstoat otter', ANIMALS],
    ['# Wet\nheron 12\notter 10\n# Dry\nstoat 9', ANIMALS],
    ['Ice\nIsland\nErdoğan', ['erdoğan', 'ice', 'island']],
    [
      'perro m. – dog\ncasa f. – house\nniño/a – child\n¿qué? – what',
      ['casa', 'niño', 'perro', 'qué'],
    ],
    ['bank1\tshore\nbank2\tmoney\nbat1\tanimal\ncat\tpet', ['bank', 'bat', 'cat']],
    ['\u202bמים\u202c,water\n\u202bאש\u202c,fire', ['אש', 'מים']],
    ['- **heron:** bird\n- **otter:** swimmer\n- **stoat:** hunter', ANIMALS],
    ["words = [\n 'heron', # bird\n 'otter', # swimmer\n 'stoat'\n]", ANIMALS],
    ["const words = Object.freeze([\n 'heron',\n 'otter',\n 'stoat'\n]);", ANIMALS],
    ['WORDS = ("heron", "otter", "stoat")\nprint("a", "b")', ANIMALS],
    ['String[] words = {"heron", "otter", "stoat"};', ANIMALS],
    [`a|b\nc|d\n${' '.repeat(300_000)}x|y`, ['a', 'c', 'x']],
    ['שָׁלוֹם – peace\nقَلَم – pen', ['שלום', 'قلم']],
    [
      `${writeWordList({ words: [...'bcdfghjkmnpq'] })}la luna – moon`,
      [...'bcdfghjk', 'luna', ...'mnpq'],
    ],
    ['IŞIK\nİNEK', ['inek', 'ışık']],
    ['Island;ada\nIce;buz\nlight;ışık', ['ice', 'island', 'light']],
  ])('case %#', (text, words, options = {}) => {
    expect(readWordList(text, options).words).toEqual(words);
  });

  it('keeps a phrase that only looks as if it had an article', () => {
    const { words, skipped } = readWordList(`${[...'bcdfghjkmnpq'].join('\n')}\nde facto`);
    expect([words.includes('facto'), skipped[0].examples]).toEqual([false, ['de facto']]);
  });

  it('keeps a second meaning, and passes over columns of grammar', () => {
    expect(readWordList(bytesOf('two-meanings.txt')).glosses['niño']).toBe('boy, child');
    for (const text of [
      'der Hund, die Hunde - dog\ndie Katze, die Katzen - cat',
      'der Hund, -e;dog\ndie Katze, -n;cat',
    ])
      expect(readWordList(text).glosses).toEqual({ hund: 'dog', katze: 'cat' });
    expect(readWordList('λόγος, -ου, ὁ – word\nψυχή, -ῆς, ἡ – soul').glosses['ψυχή']).toBe('soul');
    expect(readWordList('el cura – priest\nla cura – cure').glosses.cura).toBe('priest; cure');
    expect(readWordList('mesa;f;table\nlibro;m;book\nsol;m;sun').glosses.sol).toBe('sun');
  });

  it.each([
    ['de nada – welcome\npor favor – please\nbuenos días – hello', 'column 1 ("de nada")'],
    ['perro, dog, hound\ngato, cat, tom\nsol, sun', 'If some are meanings'],
    ['Spanish,English\n,dog\n,cat', 'column 1 ("Spanish")'],
    ['perro big brown dog\ngato small grey cat', 'only the first word'],
    ['{"gato":["cat","tom","puss"],"perro":["dog","hound"]}', 'were read as headings'],
    ['perro\n  dog, hound\ngato\n  cat, tom', 'were read as words, not as meanings'],
    ['x,das Wort,word\ny,der Hund,dog\nz,die Katze,cat', 'could be the words too'],
  ])('never takes the meanings of %j for words without a note', (text, note) => {
    expect(readWordList(text).notes.join()).toContain(note);
  });
});

describe('steering', () => {
  const table = 'Tier;Art;Sinn\nhund;eins;dog\nkatze;zwei;cat';

  it('takes the header, the words and the meanings as told', () => {
    expect(readWordList(table).notes.join()).toContain('may be a header');
    expect(readWordList(table, { header: true, meaning: '3' }).glosses).toEqual({
      hund: 'dog',
      katze: 'cat',
    });
    expect(readWordList(table, { meaning: 'sinn' }).glosses).toEqual({ hund: 'dog', katze: 'cat' });
    expect(readWordList(table, { header: true, meaning: '1' }).glosses).toEqual({
      eins: 'hund',
      zwei: 'katze',
    });
    expect(readWordList(table, { meaning: 'none' }).glosses).toEqual({});
    expect(readWordList('word\nplay', { header: false }).words).toEqual(['play', 'word']);
    expect(readWordList('perro big dog\ngato small cat', { column: '1' }).glosses.gato).toBe(
      'small cat',
    );
    expect(
      readWordList('{"gato":["cat","tom","puss"],"perro":["dog","cur"]}', { headings: true }).words,
    ).toEqual(['gato', 'perro']);
    expect(readWordList('{"pets":["cat"],"wild":["fox"]}', { headings: false }).words).toEqual([
      'cat',
      'fox',
    ]);
    expect(
      readWordList('## gato\ncat, tom\n## perro\ndog, cur', { headings: true }).glosses.gato,
    ).toBe('cat, tom');
    expect(readWordList('## Pets\ncat\n## Wild\nfox', { headings: false }).words).toEqual([
      'cat',
      'fox',
    ]);
  });

  it.each([
    [{ column: '2', meaning: '2' }, 'cannot be both'],
    [{ meaning: '9' }, 'There is no column "9"'],
    [{ encoding: 'klingon' }, 'There is no encoding "klingon"'],
  ])('refuses %j', (options, message) => {
    expect(() => readWordList(Buffer.from(table), options)).toThrow(message);
  });

  it('still shows the rows of a list that gives no words', async () => {
    expect(await previewList('12;one\n13;two', { column: '1' })).toMatchObject({
      sheet: {
        rows: [
          ['12', 'one'],
          ['13', 'two'],
        ],
      },
      problem: expect.stringContaining('no words that can be used'),
    });
  });
});
