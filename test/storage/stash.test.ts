import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readStash, stash, unstash } from '../../src/storage/stash';

/** As in a browser, its items are its own keys. */
class MemoryStorage {
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, value: string) {
    this[key] = value;
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}

beforeEach(() => void vi.stubGlobal('localStorage', new MemoryStorage()));
afterEach(() => vi.unstubAllGlobals());

it('keeps each change until it is taken out', () => {
  stash('a', { word: 'li' });
  stash('b', ['mi']);
  expect(readStash()).toEqual([{ word: 'li' }, ['mi']]);
  unstash('a');
  expect(readStash()).toEqual([['mi']]);
});

it('passes over a damaged change, and items that are not its own', () => {
  stash('a', 1);
  localStorage.setItem(Object.keys(localStorage)[0], '{');
  localStorage.setItem('other', '2');
  stash('b', 3);
  expect(readStash()).toEqual([3]);
});

it('refuses a change whose bytes it would lose', () => {
  stash('a', { file: { bytes: new ArrayBuffer(1) } });
  expect(readStash()).toEqual([]);
});

it('is empty where storage is blocked', () => {
  vi.stubGlobal('localStorage', undefined);
  stash('a', 1);
  unstash('b');
  expect(readStash()).toEqual([]);
});
