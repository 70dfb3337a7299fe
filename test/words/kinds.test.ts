/** Each fault of a file in lists-as-saved, on inputs of its kind that are not among those. */

import { describe, expect, it, vi } from 'vitest';
import { range } from '../../src/collections';
import { previewList } from '../../src/words/preview';
import { typedRow } from '../../src/words/rows';
import { unguessedIn } from '../../src/words/spelling/articles';
import { sheetXml, workbook } from './workbook';

async function read(saved, options = {}) {
  const { reading, problem } = await previewList(saved, options);
  if (problem) throw new Error(problem);
  return reading;
}

const PETS = { perro: 'dog', gato: 'cat', pez: 'fish' };
const lines = (line, pairs = PETS) =>
  Object.entries(pairs)
    .map(([word, meaning]) => line(word, meaning))
    .join('\n');
const reasons = ({ skipped }) => skipped.map(({ reason, count }) => `${count} ${reason}`);

it.each([
  ' -> ',
  '->',
  ' => ',
  '==>',
  ' <-> ',
  ' <-- ',
  ' -- ',
  '--',
  ' :: ',
  ' == ',
  ' ⇒ ',
  '➔',
  ' ~ ',
  ' > ',
  '......',
  ' ____ ',
  '//',
])('parts a word from its meaning at "%s"', async (sign) => {
  expect(await read(lines((word, meaning) => word + sign + meaning))).toMatchObject({
    glosses: PETS,
    notes: [],
  });
});

it('takes the end of a sentence off a word, in any script', async () => {
  const { words } = await read(
    'Hola.\thi\nde nada.\tnot at all\nनमस्ते।\thello\n好。\tgood\nلماذا؟\twhy',
  );
  expect(words).toEqual(['de nada', 'hola', 'لماذا', 'नमस्ते', '好']);
});

describe('articles', () => {
  const verbs = range(900).map(
    (index) => `${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}ar;to act`,
  );

  it('are found in the last rows of a long list, and named', async () => {
    const reading = await read(
      [...verbs, 'el perro;dog', 'la casa;house', 'el gato;cat'].join('\n'),
    );
    expect([reading.glosses.casa, unguessedIn(reading).sort()]).toEqual(['house', ['el', 'la']]);
  });

  it.each([
    [
      'el perro;dog\nla casa;house\na veces;sometimes\na menudo;often\na tiempo;punctually',
      ['a menudo', 'a tiempo', 'a veces', 'casa', 'perro'],
    ],
    ['le chien;dog\nen retard;late\nla maison;house', ['chien', 'en retard', 'maison']],
    ['en hund;dog\nett hus;house\nspringa;run', ['hund', 'hus', 'springa']],
    ['de hond;dog\nde kat;cat\nlopen;walk', ['hond', 'kat', 'lopen']],
    ['o gato;the cat\ncomer;eat\nbeber;drink', ['beber', 'comer', 'gato']],
  ])('are those of the list’s own language in %j', async (text, words) => {
    expect((await read(text)).words).toEqual(words);
  });

  it('are not guessed at in a typed phrase', () => {
    expect([
      typedRow('a veces', 'sometimes').word,
      typedRow('en retard', 'late').word,
      typedRow('la casa', 'house').word,
    ]).toEqual(['a veces', 'en retard', 'casa']);
  });
});

it.each([
  ['Merci, Madame\tThank you, madam', 'merci madame'],
  ['Hallo, Anna\tHello Anna', 'hallo anna'],
  ['Haus, Häuser\tHouse, houses', 'haus'],
  ['Auto, Wagen\tcar, automobile', 'auto'],
])('tells a phrase with a comma from two forms in %j', async (row, word) => {
  expect((await read(`${row}\nzut\tdrat\nzoo\tzoo`)).words[0]).toBe(word);
});

it.each([
  ['слово,перевод', 'dog,собака\ncat,кошка'],
  ['单词,意思', 'dog,狗\ncat,猫'],
  ['λέξη,νόημα', 'кот,γάτα\nдом,σπίτι'],
])('takes %s for a header over words in another script', async (header, rows) => {
  const reading = await read(`${header}\n${rows}`);
  expect([reading.words.length, reasons(reading)]).toEqual([2, ['1 heading']]);
});

describe('an example', () => {
  it.each([
    [
      'the dog - el perro\nthe cat - el gato',
      ['perro', 'dog'],
      { perro: 'the dog', gato: 'the cat' },
    ],
    [
      'the big dog - el perro\na cat - el gato',
      ['perro', 'dog'],
      { perro: 'the big dog', gato: 'a cat' },
    ],
    ['song,canción\ntree,árbol', ['cancion', 'song'], { canción: 'song', árbol: 'tree' }],
    ['el perro;dog\na veces;sometimes', ['perro', 'dog'], { perro: 'dog', 'a veces': 'sometimes' }],
    [
      'Spanish,English,perro,dog\nEnglish,Spanish,cat,gato',
      ['dog', 'perro'],
      { dog: 'perro', cat: 'gato' },
    ],
  ])('reads %j rightly', async (text, example, glosses) => {
    expect((await read(text, { example })).glosses).toEqual(glosses);
  });

  it.each(['', 'Word,Meaning,Word,Meaning\n'])(
    'still warns of a second pair of columns, under %j',
    async (header) => {
      const { notes } = await read(
        `${header}perro,dog,casa,house\ngato,cat,nube,cloud\npez,fish,sol,sun`,
        { example: ['perro', 'dog'] },
      );
      expect(notes.join()).toMatch(/Column 3 .* may have more words/);
    },
  );
});

it('does not take remarks and tags for a second pair of columns', async () => {
  const rows = ['perro,dog,a pet,,noun', 'ir,go,,,verb', 'rojo,red,,,colour', 'sol,sun,,,noun'];
  expect((await read(rows.join('\n'))).notes.join()).not.toMatch(/more words/);
});

it.each(['[', '{"a":', '[{"a":'])('refuses JSON that only ever opens, as in %s', async (open) => {
  await expect(read(open.repeat(5000))).rejects.toThrow('nested over 100 deep');
});

it('joins a label to its sense with a colon, and senses with commas', async () => {
  const entries = [
    {
      word: 'perro',
      meaning: [
        ['n', 'dog'],
        ['adj', 'awful'],
      ],
    },
    { word: 'casa', meaning: [['house', 'home', 'firm'], ['square']] },
  ];
  expect((await read(JSON.stringify(entries))).glosses).toEqual({
    perro: 'n: dog; adj: awful',
    casa: 'house, home, firm; square',
  });
});

describe('YAML', () => {
  it.each([
    'pets:\n  perro: dog\n  gato: cat\nwild:\n  lobo: ~\npets:\n  pez: fish',
    lines((word, meaning) => `---\nword: ${word}\nmeaning: ${meaning}`),
    lines((word, meaning) => `---\n- {es: ${word}, en: !!str ${meaning}}`),
    lines((word, meaning) => `- ${word}: ${meaning}`),
    `- &base {word: perro, meaning: dog, level: one}\n- {<<: *base, word: gato, meaning: cat}\n- !entry {word: pez, meaning: fish}`,
    `${lines((word, meaning) => `${word}: ${meaning}`)}\nlobo: null\noso:\n...\n---\n`,
  ])('is read as people write it: %j', async (text) => {
    expect((await read(text, { fileName: 'a.yaml' })).glosses).toEqual(PETS);
  });

  it('keeps null where it is a word, or is in quotes', async () => {
    const text = '- word: null\n  meaning: zero\n- word: nichts\n  meaning: "null"';
    expect((await read(text, { fileName: 'a.yml' })).glosses).toEqual({
      null: 'zero',
      nichts: 'null',
    });
  });
});

it.each([
  [
    'a.yaml',
    'a: b\nnote: to do: this\nc: d',
    'line 2 ("note: to do: this"). Check its indentation, and put quotes',
  ],
  ['a.yaml', 'a:\n\tb: c', 'line 2 ("b: c"). Indent with spaces'],
  [
    'a.yaml',
    'a: b\nc: *bold*',
    'line 2 ("c: *bold*"). Put quotes round any text that begins with *',
  ],
  ['a.toml', 'a = "b"\nniño = "child"', 'line 2 ("niño = "child""). Write it as'],
  ['a.toml', 'a = "b"\n\na = "c"', 'line 3 ("a = "c""). It repeats a key'],
  ['a.json', '// Pets\n["a",\n"b" "c"]', 'broken at line 3 (""b" "c"]").'],
])('names the line of an error in %s, in its own words: %j', async (fileName, text, message) => {
  await expect(read(text, { fileName })).rejects.toThrow(message);
});

it.each([
  ['<kbd>dog</kbd>', 'dog'],
  ['<o:p class=x>dog', 'dog'],
  ['<!--StartFragment-->dog<!-- a > b -->', 'dog'],
  ['<tr><td>dog<td>hound</td></tr>', 'dog hound'],
  ['<dl><dt>n.</dt><dd>d<b>o</b>g</dd></dl>', 'n. dog'],
  ['<noun> dog', '<noun> dog'],
])('reads the meaning %s as %s', async (html, text) => {
  expect((await read(`perro\t${html}\ngato\tcat\npez\tfish`)).glosses.perro).toBe(text);
});

it('reads quotes as text in one row, and as quotes again in the next', async () => {
  expect(await read('ojo;"look out", eye\nsol;"sun; star"\nmar;sea')).toMatchObject({
    glosses: { ojo: '"look out", eye', sol: 'sun; star' },
    notes: [],
  });
});

it('reads a workbook’s characters above U+FFFF, and leaves &lt; to the library', async () => {
  const rows = [
    ['&#x20BB7;', 'luck &#x0003C; &#128512;'],
    ['&#134071;', 'luck'],
    ['山', 'hill'],
  ];
  expect((await read(workbook({ One: sheetXml(rows) }))).glosses).toEqual({
    '𠮷': 'luck < 😀; luck',
    山: 'hill',
  });
});

it('knows the languages that Android has no names for, and takes no code for one', async () => {
  const { of } = Intl.DisplayNames.prototype;
  const spy = vi.spyOn(Intl.DisplayNames.prototype, 'of').mockImplementation(function (code) {
    return ['la', 'eo', 'cy', 'ga'].includes(code) ? code : of.call(this, code);
  });
  vi.resetModules();
  const { isNamed } = await import('../../src/words/layout/column-names');
  const names = ['Latin', 'Esperanto', 'Welsh', 'Irish', 'Tagalog', 'la'];
  expect(names.filter((name) => !isNamed('language', name))).toEqual(['la']);
  spy.mockRestore();
});

it.each([
  ['perro,dog,n\n,,note\n#1,first,n\ngato,cat,n', ['1 wordless', '1 comment']],
  ['{"name":"Pets","words":["perro","gato","pez"],"later":["oso"]}', ['1 heading', '1 outside']],
  ['[{"word":"perro"},{"word":"gato"},{"meaning":"fish"}]', ['1 wordless']],
])('says what became of every row of %j', async (text, skipped) => {
  expect(reasons(await read(text))).toEqual(skipped);
});
