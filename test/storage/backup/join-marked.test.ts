import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../../src/collections';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { newsIn } from '../../../src/storage/backup/merge';
import { changed } from '../../../src/storage/settings';

const RULES = 'rules:hangman/toki-pona';
const OPENERS = 'opener:wordle/classic';
const rules = (added: string[], lives = 6) => ({ lives, added, removed: [] });

/** The setting on one device once it has merged another's. */
function merge(key: string, mine, theirs) {
  const holding = (setting) => ({ ...EMPTY_BACKUP, settings: { [key]: setting } });
  return newsIn(holding(theirs), holding(mine)).settings[0]?.[1] ?? mine;
}

it("keeps both sides' members, whether or not their version marked them", () => {
  for (const make of [
    (key, value, time) => changed(undefined, key, value, time),
    (_, value, changedAt) => ({ value, changedAt }),
  ]) {
    expect(merge(OPENERS, make(OPENERS, ['crane'], 1), make(OPENERS, ['slate'], 2)).value).toEqual([
      'slate',
      'crane',
    ]);
    expect(
      merge(RULES, make(RULES, rules(['kapa'], 3), 1), make(RULES, rules(['sutopa']), 2)).value,
    ).toEqual(rules(['sutopa', 'kapa'], 3));
  }
});

it('keeps a removal, even against a later change on a device that still has the member', () => {
  const both = { value: rules(['kapa']), changedAt: 1 };
  const removed = changed(both, RULES, rules([]), 2);
  const other = changed(both, RULES, rules(['kapa', 'sutopa']), 3);
  const merged = merge(RULES, removed, other);
  expect(merge(RULES, merged, both).value).toEqual(rules(['sutopa']));
  const back = changed(merged, RULES, rules(['sutopa', 'kapa']), 4);
  expect(merge(RULES, removed, back).value.added).toContain('kapa');
});

it('gives each member its latest change, in any order of merges', () => {
  const edits = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('a', 'b', '__proto__')));
  fc.assert(
    fc.property(edits, (toggles) => {
      const devices = range(3).map(() => ({ value: [], changedAt: 0 }));
      const latest = new Map();
      toggles.forEach(([device, member], time) => {
        const { value } = devices[device];
        const next = value.includes(member)
          ? value.filter((other) => other !== member)
          : [...value, member];
        latest.set(member, next.includes(member));
        devices[device] = changed(devices[device], OPENERS, next, time + 1);
      });
      const [a, b, c] = devices;
      for (const order of [
        [a, b, c],
        [c, a, b, a],
        [b, c, a],
      ]) {
        const { value } = order.reduce((mine, theirs) => merge(OPENERS, mine, theirs));
        expect(new Set(value)).toEqual(
          new Set([...latest.keys()].filter((member) => latest.get(member))),
        );
      }
    }),
    { seed: 19 },
  );
});

it('lets the later change win for any other setting, known or not', () => {
  for (const key of ['retention', 'constructor', 'later:x'])
    expect(merge(key, { value: [1], changedAt: 1 }, { value: [2], changedAt: 2 }).value).toEqual([
      2,
    ]);
});
