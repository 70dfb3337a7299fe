import { afterEach, expect, it, vi } from 'vitest';
import { isOwnPage } from '../../src/pwa/genuine';
import { refill } from '../../src/pwa/refill';

const SCRIPT = 'https://app.test/assets/Progress.js';
const FILES = new Map([SCRIPT, 'https://app.test/index.html'].map((url) => [url, url]));
const page = () => new Response('<!doctype html>', { headers: { 'Content-Type': 'text/html' } });

function cacheOf(held: Map<string, Response>) {
  return {
    match: async (key) => held.get(key),
    put: async (key, file) => void held.set(key, file),
  };
}

afterEach(() => vi.unstubAllGlobals());

it('stores nothing while the host answers a script with its page', async () => {
  vi.stubGlobal('fetch', async () => page());
  const held = new Map();
  await expect(refill(cacheOf(held), FILES)).rejects.toThrow('Progress.js is gone');
  expect(held.size).toBe(0);
});

it('heals a cache that holds the page in place of a script', async () => {
  vi.stubGlobal('fetch', async () => new Response('export {}'));
  const held = new Map([...FILES.keys()].map((url) => [url, page()]));
  await refill(cacheOf(held), FILES);
  expect(await Promise.all([...held.values()].map((file) => file.text()))).toEqual([
    'export {}',
    '<!doctype html>',
  ]);
});

it.each([
  ['/', '/', true],
  ['/', '/index.html?from=a', true],
  ['/', '/blog/', false],
  ['/', '/other.html', false],
  ['/app/', '/app/', true],
  ['/app/', '/app/next/index.html', false],
])('in the folder %s, %s is the page of the app: %s', (folder, path, own) => {
  expect(isOwnPage(new URL(path, 'https://a.test'), new URL(folder, 'https://a.test'))).toBe(own);
});
