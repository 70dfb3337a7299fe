import { expect, it } from 'vitest';
import { chainAt, LONG_CHAIN } from '../../src/games/hangman/course/chains';
import { applyRules } from '../../src/games/hangman/rules/house-rules';
import { lastResortOf } from '../../src/games/hangman/rules/word-list';
import { WORD_SETS } from '../../src/games/hangman/rules/word-sets';
import { COURSE_IDS } from '../../src/games/hangman/strategies/strategy';
import shippedHooks from '../../src/wording/hangman/hooks.json';
import { mnemonicFor } from '../../src/wording/hangman/mnemonics';
import { describeSounds, syllablesOf } from '../../src/wording/hangman/sounds';
import { shippedCourse } from '../shipped';

const hooks = Object.entries(shippedHooks.hooks);

it('has a hook of one line for every word of every set', () => {
  const { list } = shippedCourse();
  const words = WORD_SETS.flatMap((set) => applyRules(list, { ...set, lives: 6 }).words);
  expect(hooks.map(([word]) => word).sort()).toEqual([...new Set(words)].sort());
  expect(
    hooks.filter(([, hook]) => !/^[^*]*(\*[^*]+\*[^*]*)+$/.test(hook) || hook.length > 90),
  ).toEqual([]);
});

it('sets in bold only letters that the word has, in its order', () => {
  const lettersIn = (text: string) =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z]/g, '');
  const strays = hooks.flatMap(([word, hook]) =>
    hook.split('*').filter((part, index) => index % 2 === 1 && !word.includes(lettersIn(part))),
  );
  expect(strays).toEqual([]);
});

it('warns of m wherever n comes before p, and of the sound of j', () => {
  const unwarned = hooks.filter(
    ([word, hook]) =>
      (word.includes('np') &&
        (/m[pb]/.test(hook.replace('number', '')) ||
          (word !== 'anpa' && !hook.includes('never m')))) ||
      (word.includes('j') && word !== 'kijetesantakalu' && !/\by(ahn|a|eah|ellow)?\b/.test(hook)),
  );
  expect(unwarned).toEqual([]);
});

it.each([
  ['soweli', 'SO-we-li', 'o as in more, e as in bed, i as in ski'],
  ['sinpin', 'SIN-pin', 'i as in ski'],
  ['anu', 'A-nu', 'a as in spa, u as in flu'],
  ['linja', 'LIN-ja', 'i as in ski, j as y, a as in spa'],
  ['n', 'N', ''],
])('says how %s sounds', (word, syllables, sounds) => {
  expect([syllablesOf(word), describeSounds(word)]).toEqual([syllables, sounds]);
});

it.each(COURSE_IDS)(
  '%s has a mnemonic for each long chain and row, each with its own first word',
  (id) => {
    const course = shippedCourse(id);
    const { vowels, consonants } = lastResortOf(course)!;
    const chains = course.lessons.flatMap(({ walk }) =>
      walk.map((node) => chainAt(course, node).join('')),
    );
    const long = [...new Set([...chains, vowels, consonants])].filter(
      ({ length }) => length >= LONG_CHAIN,
    );
    const texts = long.map((chain) => mnemonicFor([...chain], course));
    const spelled = texts.map((text) => text.split(' (')[0].match(/[a-z]+/g)!);
    expect(spelled.map((words) => words.map((word) => word[0]).join(''))).toEqual(long);
    expect(new Set(spelled.map(([first]) => first)).size).toBe(long.length);
    expect(spelled.flat()).not.toContain('en');
    // A chain without one of its own gets a bare list of things to picture.
    expect(texts.filter((text) => /(\w+, ){2,}\w+\)?$/.test(text))).toEqual([]);
    for (const words of spelled)
      expect(words.every((word) => course.list.words.includes(word))).toBe(id !== 'no-words');
  },
);
