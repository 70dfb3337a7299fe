import { expect, it } from 'vitest';
import { kindOfSetting } from '../../src/storage/setting-kinds';
import { changed } from '../../src/storage/settings';

it.each([
  ['deck', 'hangman/ab', 'hangman/ab'],
  ['deck', 5, null],
  ['newPerDay', 2.6, 3],
  ['newPerDay', -1, 0],
  ['newPerDay', 101, 100],
  ['newPerDay', '5', null],
  ['retention', 0.9, 0.9],
  ['retention', 0, 0.8],
  ['retention', 1, 0.98],
  ['retention', '0.9', 0.95],
  ['qwerty', false, false],
  ['qwerty', 0, true],
  ['match:deck', '2027-03-01', '2027-03-01'],
  ['match:deck', '2027-02-30', null],
  ['rest:2027-03-01', '2027-03-02', '2027-03-02'],
  ['lessons:deck:more', ['a', 1, 'b'], ['a', 'b']],
  ['lessons:deck', 'a', []],
  ['cleared:id', { a: 1 }, { a: 1 }],
  ['cleared:id', null, {}],
])('%s reads %j as %j', (key, stored, value) => {
  expect(kindOfSetting(key)!.read(stored)).toEqual(value);
});

it.each(['later', 'later:deck', 'constructor'])('%s is no setting', (key) => {
  expect(kindOfSetting(key)).toBeUndefined();
});

it('a change to a set marks only the members that came or went', () => {
  const before = { value: ['a', 'b'], changedAt: 5, marks: { a: 4, b: 5 } };
  expect(changed(before, 'lessons:deck', ['a', 'c'], 9)).toEqual({
    value: ['a', 'c'],
    changedAt: 9,
    marks: { a: 4, b: 9, c: 9 },
  });
});
