import type { Page, Route } from '@playwright/test';
import { IDBFactory } from 'fake-indexeddb';
import { seededRandom } from '../../src/random';
import { download } from './support/backups';
import { playStep, reachFirstCard, readPosition } from './support/hangman-player';
import { surviveKills } from './support/kill';
import { button, expect, heading, link, readStore, test } from './support/phone';
import { chooseGame, reachFirstWordCard, typeWord } from './support/typist';

const logLength = async (page: Page) => (await readStore(page, 'log')).length;

async function answerCards(page: Page, count: number) {
  await reachFirstCard(page);
  for (let card = 0; card < count; card++) await playStep(page);
}

test('the browser is killed during writes', async ({ phone }) => {
  phone.keepsData = true;
  expect(await surviveKills(phone, 4, seededRandom(1))).toBeGreaterThanOrEqual(4);
});

test('storage is full', async ({ phone }) => {
  phone.keepsData = true;
  const page = await phone.launch({ serviceWorkers: 'block' });
  const devtools = await phone.context.newCDPSession(page);
  const { origin } = new URL(phone.url);
  // Chromium caches the space that it has left, so the quota must be low before the first write.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await phone.open();
  await answerCards(page, 2);
  await expect(page.getByRole('alert')).toContainText(/Storage is full.*2 answers are kept/);

  await page.reload();
  await expect(page.getByRole('alert')).toContainText('2 answers are kept');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await logLength(page)).toBe(2);
});

test('storage fills up in the middle of a game', async ({ phone }) => {
  const page = await phone.launch({ serviceWorkers: 'block' });
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (sessionStorage.full) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await phone.open();
  await chooseGame(page, 'Wordle');
  await link(page, 'Play').tap();
  await button(page, /^New game/).tap();
  await typeWord(page, 'salet');
  const stored = async () => JSON.stringify(await readStore(page, 'local'));
  await expect.poll(stored).toContain('salet');
  await page.evaluate(() => (sessionStorage.full = 'yes'));
  await typeWord(page, 'courd');
  await typeWord(page, 'zoons');
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await phone.open('play');
  await page.reload();
  await expect(link(page, 'Resume guess 4')).toBeVisible();
  await page.evaluate(() => delete sessionStorage.full);
  await expect.poll(stored).toContain('courd');
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test('IndexedDB is unavailable', async ({ phone }) => {
  const page = await phone.launch({ serviceWorkers: 'block' });
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await phone.open();
  await expect(page.getByRole('alert')).toContainText('Nothing is being saved');
  await answerCards(page, 3);
  await button(page, 'Undo').tap();
  await expect(page.getByText('2 of 24 done')).toBeVisible();
  await phone.open('progress');
  await expect(page.getByText('today: 0 of 2 cards missed')).toBeVisible();
  await phone.open('settings');
  expect(JSON.parse(await download(page, 'Download backup')).log).toHaveLength(4);
});

test('the connection to the database drops', async ({ phone }) => {
  const page = await phone.launch({ serviceWorkers: 'block' });
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const started = transaction.apply(this, args);
      // As iOS does it: with no warning, and in the middle of a write.
      if (args[1] === 'readwrite' && sessionStorage.drop) {
        delete sessionStorage.drop;
        this.close();
        started.objectStore('log').count().onsuccess = () => started.abort();
      }
      return started;
    };
  });
  await phone.open();
  await answerCards(page, 1);
  await page.evaluate(() => (sessionStorage.drop = 'yes'));
  await playStep(page);
  expect(await page.evaluate(() => sessionStorage.drop)).toBeUndefined();
  expect(await logLength(page)).toBe(2);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('two tabs answer at once', async ({ phone }) => {
  const first = await phone.open();
  await reachFirstCard(first);
  const second = await phone.context.newPage();
  await second.goto(`${phone.url}#/round`);
  await readPosition(second);
  await Promise.all([first.keyboard.press('i'), second.keyboard.press('w')]);
  await expect.poll(() => logLength(first)).toBe(2);
  expect(new Set((await readStore(first, 'log')).map(({ order }) => order)).size).toBe(2);

  await second.goto(`${phone.url}#/progress`);
  await link(second, /instead of i/).tap();
  await expect(second.getByRole('row', { name: /^today/ })).toHaveCount(2);
  await button(first, 'Undo').tap();
  // Only the first tab's own, right answer is gone, and the second tab hears of it.
  await expect(second.getByRole('row', { name: /^today/ })).toHaveText(['todaywcostly']);
});

test('an old tab meets a newer database', async ({ phone }) => {
  const page = await phone.open();
  await answerCards(page, 1);
  const newer = await phone.context.newPage();
  await newer.goto(`${phone.url}icon.svg`);
  const upgrade = () =>
    new Promise((done) => {
      const opening = indexedDB.open('alasa-nimi', 99);
      opening.onsuccess = () => done('opened');
    });
  expect(await newer.evaluate(upgrade)).toBe('opened');

  await playStep(page);
  await expect(page.getByRole('alert')).toContainText(/A newer version.*Reload.*1 answer is kept/);
  expect(await logLength(page)).toBe(1);
  // The newer version finds it there when this tab reloads.
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('letter:__/i=u');
});

test('the caches are damaged', async ({ phone }) => {
  const page = await phone.open();
  await answerCards(page, 2);
  const cards = await readStore(page, 'cards');
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('alasa-nimi').onsuccess = ({ target }) => {
          const writing = (target as IDBOpenDBRequest).result.transaction(
            ['cards', 'days', 'files', 'local'],
            'readwrite',
          );
          writing
            .objectStore('cards')
            .put({ deck: 'hangman/toki-pona', card: 'letter:__/=i', stability: 'x' });
          writing.objectStore('days').clear();
          writing.objectStore('files').put({ text: '{"wor' }, 'toki-pona.json');
          writing.objectStore('local').put({ steps: 7 }, 'round:hangman/toki-pona');
          writing.oncomplete = done;
        };
      }),
  );
  await phone.open();
  await page.reload();
  await expect(button(page, /^Start .* 21 new/)).toBeVisible();
  await expect(page.getByText('1 day in a row')).toBeVisible();
  expect(await readStore(page, 'cards')).toEqual(cards);
});

test('a chunk and a worker fail to load', async ({ phone }) => {
  const page = await phone.launch({ serviceWorkers: 'block' });
  await phone.open();
  await answerCards(page, 1);
  await phone.context.route(/screens-.*js/, (route) => route.abort());
  await phone.open('progress');
  await expect(page.getByRole('alert')).toContainText('Check the connection, then reload');

  await phone.context.unrouteAll();
  await phone.context.route(/worker-.*js/, (route) => route.abort());
  await button(page, 'Reload').tap();
  await expect(page.getByText('today: 0 of 1 card missed')).toBeVisible();
  await phone.open('explore/why');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  await phone.context.unrouteAll();
  await button(page, 'Reload').tap();
  await expect(heading(page, 'A cheater gains nothing')).toBeVisible();
});

for (const [how, leave] of Object.entries({
  closed: (page: Page) => link(page, 'Close the round').tap(),
  reloaded: (page: Page) => page.reload(),
})) {
  test(`a wrong answer counts though its verdict never comes, and the card is ${how}`, async ({
    phone,
  }) => {
    const page = await phone.launch({ serviceWorkers: 'block' });
    await phone.context.route(/worker-.*js/, (route) => route.abort());
    await phone.open();
    await chooseGame(page, 'Wordle');
    await reachFirstWordCard(page);
    await typeWord(page, 'fuzzy');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await leave(page);
    await expect
      .poll(() => readStore(page, 'log'))
      .toMatchObject([{ rating: 'again', guesses: ['fuzzy'] }]);
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test('plain HTTP, where the page is no secure context', async ({ phone }) => {
  phone.keepsData = true;
  await phone.serve('dist', 'phone.test');
  const page = await phone.launch({
    args: ['--host-resolver-rules=MAP phone.test 127.0.0.1', '--no-proxy-server'],
  });
  await phone.open();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText('online only')).toBeVisible();
  await answerCards(page, 2);
  await phone.open('settings');
  await expect(page.getByText('That needs HTTPS or localhost')).toBeVisible();
  expect(await logLength(page)).toBe(2);
});

test('a slow load moves no button from under the thumb', async ({ phone }) => {
  const page = await phone.launch({ serviceWorkers: 'block' });
  await phone.open();
  await chooseGame(page, 'Wordle');
  await link(page, / · .*course$/).tap();
  await button(page, /^Kilordle/).waitFor();
  const held = new Promise<Route>((hold) => void phone.context.route(/word-games-.*js/, hold));
  await page.reload();
  const options = await held;
  await expect(heading(page, 'Game and course')).toBeVisible();
  await expect(button(page, /^Kilordle/)).toBeHidden();

  await options.continue();
  await button(page, /^Kilordle/).waitFor();
  expect(await page.getByRole('radio', { includeHidden: true }).count()).toBe(5);
});

test('a page that is being left begins no transaction, which WebKit would never end', async ({
  phone,
}) => {
  const page = await phone.open();
  await expect.poll(async () => JSON.stringify(await readStore(page, 'local'))).toContain('offset');
  const begunWhen = (hidden: boolean) =>
    page.evaluate(async (hidden) => {
      let begun = 0;
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        begun++;
        return transaction.apply(this, args);
      };
      // Start-up has transactions of its own, which must be over first.
      do {
        begun = 0;
        await new Promise((done) => setTimeout(done, 1000));
      } while (begun > 0);
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      await new Promise((done) => setTimeout(done));
      return begun;
    }, hidden);
  expect([await begunWhen(true), await begunWhen(false)]).toEqual([0, 1]);
});
