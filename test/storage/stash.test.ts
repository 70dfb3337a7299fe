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

const change = (id: string, value: unknown = id) => ({
  id,
  queuedAt: id.charCodeAt(0),
  writes: [{ type: 'local', key: 'draft', value }],
});

it('keeps each change, oldest first, until it is taken out', () => {
  stash(change('b'));
  stash(change('a'));
  expect(readStash()).toEqual([change('a'), change('b')]);
  unstash('a');
  expect(readStash()).toEqual([change('b')]);
});

it('passes over a damaged change, and items that are not its own', () => {
  stash(change('a'));
  localStorage.setItem(Object.keys(localStorage)[0], '{');
  localStorage.setItem('other', '2');
  stash(change('b'));
  expect(readStash()).toEqual([change('b')]);
});

it('refuses a change whose bytes it would lose', () => {
  stash(change('a', { file: { bytes: new ArrayBuffer(1) } }));
  expect(readStash()).toEqual([]);
});

it('is empty where storage is blocked', () => {
  vi.stubGlobal('localStorage', undefined);
  stash(change('a'));
  unstash('b');
  expect(readStash()).toEqual([]);
});
