import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import manifest from '../../../package.json';
import { puzzleOn } from '../../../src/games/hangman/play/puzzle';
import { parseDay } from '../../../src/training/days';
import reference from '../../fixtures/toki-pona.json';
import { shipped, shippedCourse, shippedList } from '../../shipped';
import { sheetXml, workbook } from '../../words/workbook';
import { COMMAND, expectRefusal, file, json, run } from '../run';

describe('hangman', () => {
  it('gives the worst case of each length', () => {
    const rows = Object.entries(reference.lengths).map(([length, { words, worstCase }]) => [
      length,
      { words, worstCase, proven: true },
    ]);
    expect(json('hangman')).toEqual({ lengths: Object.fromEntries(rows) });
    expect(run('hangman').stdout).toMatch(/^4 +69 +4 +yes +yes$/m);
  });

  it('says which letters can stand, for toki pona alone', () => {
    expect([...json('hangman', '--pattern', '_a_a').canStand].join('')).toBe('jklmnpstw');
    expect(
      json('hangman', file('two.txt', 'lava\nsaga\n'), '--pattern', '_a_a'),
    ).not.toHaveProperty('canStand');
  });

  it("gives a course's last resort", () => {
    const { stuck, keyWords, positions } = json('course', 'classic');
    expect(stuck).toMatchObject({
      winChance: expect.closeTo(0.818, 3),
      taughtWinChance: expect.closeTo(0.72, 2),
    });
    expect([keyWords, positions.filter(({ taught }) => taught).length]).toEqual([
      shippedCourse().keyWords,
      45,
    ]);
  });

  it('solves No words for its rows, and refuses where there is none', () => {
    expect(json('course', 'no-words', '--lives', '9')).toMatchObject({
      keyWords: [],
      stuck: { winChance: 1 },
    });
    expectRefusal(['course', 'no-words', '--lives', '4'], 'no strategy does');
    expectRefusal(['course', 'no-words', file('two.txt', 'cat\ndog\n')], 'toki pona');
  });

  it('reads a list as its example shows, and refuses one that is not in the file', () => {
    const list = file('pets.tsv', 'dog\tperro\ncat\tgato\n');
    expect(json('words', list, '--example', 'perro=dog').glosses).toEqual({
      perro: 'dog',
      gato: 'cat',
    });
    expectRefusal(['words', list, '--example', 'lobo=wolf'], 'lobo');
  });

  it('analyses a position, with every unguessed letter', () => {
    const row = reference.positions.find(
      ({ pattern, missed }) => pattern === '_a__' && missed === 's',
    )!;
    expect(json('hangman', '--pattern', '_a__', '--missed', 's')).toMatchObject({
      words: ['jaki', 'lape', 'mani', 'pali', 'walo'],
      worstCase: 2,
      proven: true,
      winChance: 1,
      letters: row.letters,
    });
    expect(json('hangman', '--pattern', '_', '--lives', '2').winChance).toBe(0.5);
  });

  it('names every best letter, with a sure win or without', () => {
    expect(json('hangman', '--pattern', '____', '--missed', 'jkluw').best).toEqual(['n']);
    expect(json('hangman', '--pattern', '_i', '--missed', 'z').best).toEqual([...'lmnp']);
  });

  it('counts every position', () => {
    expect(json('hangman', '--all-positions')).toEqual({
      positions: 850_034,
      won: 787_167,
      lost: 62_867,
    });
  });

  it('reads a file', () => {
    const path = file('words.txt', '\ufeffCat\r\nbat\r\n\r\nñat\r\ncat\r\n');
    expect(json('hangman', path)).toEqual({
      lengths: { 3: { words: 3, worstCase: 2, proven: true } },
    });
  });
});

it.each([
  ['classic', 86],
  ['optimal', 82],
  ['essentials', 18],
])('course %s has %i positions', (course, count) => {
  const { positions } = json('course', course);
  expect(positions).toHaveLength(count);
  expect(positions).toContainEqual({ pattern: '__', missed: '', letter: 'i', taught: true });
});

it('words lists what it read, and reports what it skipped on standard error', () => {
  const path = file('animals.csv', 'Spanish;English\nÑandú;rhea\noso polar;polar bear\ngato;cat\n');
  expect(run('words', path)).toMatchObject({
    stdout: 'gato\nñandú\n',
    stderr: expect.stringContaining('1 phrase: oso polar'),
  });
  expect(run('words', path, '--column', 'english').stdout).toBe('cat\nrhea\n');
  expect(json('words', path, '--fold-accents')).toMatchObject({
    words: ['gato', 'nandu'],
    glosses: { gato: 'cat' },
    column: 1,
  });
  expectRefusal(['words', path, '--column', 'French'], 'no column "French"');
});

it('reads a workbook from standard input, and is steered by flags', () => {
  const input = workbook({
    Week: sheetXml([
      ['tier', 'art', 'sinn'],
      ['hund', 'eins', 'dog'],
    ]),
  });
  const { stdout } = spawnSync(
    process.execPath,
    [COMMAND, 'words', '-', '--header', '--meaning', '3', '--json'],
    { input, encoding: 'utf8' },
  );
  expect(JSON.parse(stdout).glosses).toEqual({ hund: 'dog' });
  const russian = file('russian.txt', Uint8Array.of(0xea, 0xee, 0xf2));
  expect(run('words', russian).stderr).toContain('Windows-1252');
  expect(run('words', russian, '--encoding', 'cp1251')).toMatchObject({
    stdout: 'кот\n',
    stderr: '',
  });
  expectRefusal(['wordle', '--answers', '-', '--guesses', '-'], 'Only one of the two lists');
});

it('compare sets three ways of playing side by side', () => {
  expect(json('compare').players).toMatchObject({
    greedy: { worstCase: 4, winRate: 1 },
    best: { worstCase: 4, winRate: 1 },
  });
  expect(run('compare').stdout).toMatch(/^Fixed order +12 +42%/m);
});

it('gives bounds, not a proof, when time runs out', () => {
  const path = file('english.txt', shippedList('everyday-english').words.join('\n'));
  const { proven, lowerBound, worstCase } = json('hangman', path, '--seconds', '0.001').lengths[4];
  expect([proven, lowerBound <= 10, worstCase >= 10]).toEqual([false, true, true]);
});

it('gives its result though standard error is a closed pipe', async () => {
  const child = spawn(process.execPath, [COMMAND, 'words', file('note.txt', 'cat\ntwo words\n')]);
  child.stderr.destroy();
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect([stdout, status]).toEqual(['cat\n', 0]);
});

it('has help and a version', () => {
  expect(run('--help').stdout).toContain('alasa-nimi hangman [FILE]');
  expect(run('--version').stdout).toBe(`${manifest.version}\n`);
});

it.each([
  [['solve'], 'Unknown command "solve"'],
  [['hangman', '--colour'], 'Unknown flag --colour'],
  [['hangman', '--pattern'], '--pattern needs a value'],
  [['hangman', '--pattern', '--json'], '--pattern needs a value'],
  [['hangman', '--json=1'], 'takes no value'],
  [['hangman', '--missed', 'a'], '--missed needs --pattern'],
  [['hangman', '--pattern', '_z'], '"z" is not a letter'],
  [['hangman', '--lives', '0'], '--lives needs a whole number'],
  [['hangman', '--seconds', 'soon'], '--seconds needs a number'],
  [['hangman', 'a', 'b'], 'Unexpected argument "b"'],
  [['hangman', 'absent.txt'], 'no such file'],
  [['hangman', '.'], 'it is a folder'],
  [['hangman', file('empty.txt', '\n')], 'no words'],
  [['course'], 'Name a course'],
  [['course', 'classic', file('other.txt', 'cat')], 'Classic is written for'],
  [['--port', '70000'], '--port needs a whole number'],
])('refuses %j in one line', expectRefusal);

it('course one-order gives the order and its letter cards, or says why there is none', () => {
  const { order, positions } = json('course', 'one-order');
  expect([order, positions.length]).toEqual(['aiuolm', 23]);
  expectRefusal(['course', 'one-order', '--lives', '5'], 'No order of letters');
  expectRefusal(['course', 'one-order', '--lives', '4'], 'because no strategy does');
});

it('reads a pattern with spaces as a phrase, and refuses four words', () => {
  const report = json('hangman', '--pattern', '____ ____');
  expect(report).toMatchObject({
    slots: [{ length: 69 }, { length: 69 }],
    phrases: 4761,
    worstCase: 4,
    proven: true,
  });
  expect(report).not.toHaveProperty('words');
  expectRefusal(['hangman', '--pattern', '__ __ __ __'], 'two or three words');
});

it("gives a date's puzzle, and its letter only as JSON", () => {
  const { pattern, missed, letter } = puzzleOn(
    shipped('toki-pona.puzzles'),
    parseDay('2027-01-01'),
  );
  expect(json('puzzle', '--date', '2027-01-01')).toMatchObject({
    pattern,
    missed,
    letter,
    words: expect.any(Array),
  });
  expectRefusal(['puzzle', '--date', '2027-02-30'], 'YYYY-MM-DD');
});

it('takes a sheet, a separator, and a word on phrases', () => {
  const book = file(
    'class.xlsx',
    workbook({
      One: sheetXml([['uno']]),
      Two: sheetXml([
        ['buenos días', 'hello'],
        ['el sol', 'sun'],
        ['el mar', 'sea'],
      ]),
    }),
  );
  expect(json('words', book, '--sheet', 'two').words).toEqual(['mar', 'sol']);
  expect(json('words', book, '--sheet', '2', '--keep-phrases')).toMatchObject({
    words: ['buenos días', 'mar', 'sol'],
    written: { sol: [['el sol', 'sun']] },
  });
  expect(Object.keys(json('hangman', book, '--sheet', '2', '--keep-phrases').lengths)).toEqual([
    '3',
    '______ ____',
  ]);
  expect(json('words', file('odd.txt', 'sol>sun\nmar>sea'), '--separator', '>').glosses).toEqual({
    sol: 'sun',
    mar: 'sea',
  });
  expectRefusal(['words', book, '--sheet', 'three'], 'There is no sheet "three"');
});
