import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, expect, test } from './support/phone';

const read = (name: string) => readFileSync(`dist/app/${name}`);
const kilobytes = (names: string[]) =>
  names.reduce((sum, name) => sum + gzipSync(read(name)).length, 0) / 1000;

test('the first screen takes 45 kB at most, or 65 with its font, and nothing of the other games', async ({
  phone,
}) => {
  const page = await phone.launch({ serviceWorkers: 'block' });
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('button.primary')) window.startShown ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await phone.open();
  await expect(button(page, /^Start/)).toBeVisible();
  const urls = await page.evaluate<string[]>(
    `performance.getEntriesByType('resource').filter((file) => file.startTime < startShown).map((file) => file.name)`,
  );
  // The browser asks for these by itself, and may do so as early.
  const names = [
    ...new Set([
      'index.html',
      'manifest.webmanifest',
      'icon.svg',
      'icon-192.png',
      ...urls.map((url) => url.slice(phone.url.length)),
    ]),
  ];
  console.log(
    `First screen: ${kilobytes(names).toFixed(1)} kB gzipped in ${names.length} files, fonts ${kilobytes(names.filter((name) => name.endsWith('.woff2')))} kB`,
  );
  expect(names).toContain('data/toki-pona.classic.json');
  expect(kilobytes(names.filter((name) => !name.endsWith('.woff2')))).toBeLessThanOrEqual(45);
  expect(kilobytes(names)).toBeLessThanOrEqual(65);
  expect(names.filter((name) => /ordle|word-games/.test(name))).toEqual([]);
  // Texts from their code. The first screen knows only their names, and their files' hashes.
  expect(
    names.filter((name) =>
      /in place|Second guesses|recital|in the word list/.test(String(read(name))),
    ),
  ).toEqual([]);
});

test('the precache takes 550 kB at most, and leaves highs out', async ({ phone }) => {
  const page = await phone.openOffline();
  const urls = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });
  const names = ['sw.js', ...urls.map((url) => url.slice(phone.url.length).replace(/\?.*/, ''))];
  console.log(`Precache: ${kilobytes(names).toFixed(1)} kB gzipped in ${names.length} files`);
  expect(names).toContain('data/wordle.salet.txt');
  expect(names.filter((name) => name.includes('highs'))).toEqual([]);
  expect(kilobytes(names)).toBeLessThanOrEqual(550);
});

test('no chunk imports a worker’s entry, which Safari would run again', () => {
  const names = readdirSync('dist/app/assets').filter((name) => name.endsWith('.js'));
  expect(names.filter((name) => name.includes('.worker-')).length).toBeGreaterThan(0);
  expect(
    names.filter((name) =>
      /(from|import)\s*"\.\/[\w-]+\.worker-/.test(String(read(`assets/${name}`))),
    ),
  ).toEqual([]);
});
