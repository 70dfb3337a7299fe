import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { shipped } from '../shipped';
import { FIRST_DAY } from '../training/learner';
import { longHistory } from '../training/long-history';
import { sheetXml, workbook } from '../words/workbook';
import { restore } from './support/backups';
import { finishRound, playStep, reachFirstCard } from './support/hangman-player';
import { button, expect, heading, link, readStore, test } from './support/phone';
import { chooseGame } from './support/typist';

test('installs, takes day one to its won game with the server stopped, and remembers', async ({
  phone,
}) => {
  phone.keepsData = phone.wholeBrowser = true;
  await phone.launch();
  let page = await phone.open();
  await expect(page.getByText('ready offline')).toBeVisible();
  const devtools = await phone.context.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await expect(button(page, 'Install the app')).toBeVisible();
  await expect.poll(async () => (await readStore(page, 'files')).length).toBe(6);

  await phone.stopServer();
  await page.reload();
  await button(page, /^Start/).tap();
  await playStep(page);
  await button(page, 'w').tap();
  await button(page, 'Continue').tap();
  while (await playStep(page));
  await expect(page.locator('.figures')).toContainText('Won');
  await finishRound(page);
  await expect(page.getByText('Done for today')).toBeVisible();

  page = await phone.restart();
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await expect(button(page, /^Keep going \d+ new cards/)).toBeVisible();
  await link(page, 'Progress').tap();
  await expect(page.getByText('today: 1 of 23 cards missed')).toBeVisible();
});

test('reads the list and its tree from IndexedDB', async ({ phone }) => {
  await phone.launch({ serviceWorkers: 'block' });
  const page = await phone.open();
  await expect
    .poll(
      async () =>
        (await button(page, /^Start/).isVisible()) && (await readStore(page, 'files')).length,
    )
    .toBe(6);
  await page.route('**/data/**', (route) => route.abort());
  await page.reload();
  await reachFirstCard(page);
});

test('every tab, and the solvers behind them, work with the server stopped', async ({ phone }) => {
  const page = await phone.openOffline();
  for (const [route, text] of Object.entries({
    'play/final': 'Ten games',
    'play/reversed': 'Think of a word',
    'explore/position/__/ejkn': '38%',
    'explore/why': '850,034',
    'explore/sheet': 'm w k n',
    'courses/rules': 'Lives',
    match: 'Daily reminder',
    progress: 'No rounds yet',
  })) {
    await phone.open(route);
    await expect(page.locator('main')).toContainText(text);
  }
  await phone.open('settings');
  await restore(page, longHistory(5, 2, FIRST_DAY - 900));

  await phone.open('lists');
  const buffer = Buffer.from(
    workbook({
      Week: sheetXml([
        ['hund', 'dog'],
        ['katze', 'cat'],
      ]),
    }),
  );
  await page.getByLabel('Pick a file').setInputFiles({ name: 'week.xlsx', mimeType: '', buffer });
  await expect(heading(page, /^2 words/)).toBeVisible();
  for (const [name, text, count] of [
    ['a.yaml', 'a: <b>x</b>\nb: y\nc: z', 3],
    ['a.toml', 'd = "x"', 1],
  ] as const) {
    await page
      .getByLabel('Pick a file')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
    await expect(heading(page, new RegExp(`^${count} word`))).toBeVisible();
    await expect(page.locator('.shared-words dd').first()).toHaveText('x');
  }
  for (const [game, route, text] of [
    ['Wordle', 'explore', 'proven best'],
    [
      'Kilordle',
      `explore/words/${shipped('kilordle.shortest').cover.slice(0, 26).join('/')}`,
      'to finish',
    ],
    ['Everyday English', 'explore', 'words'],
  ]) {
    await phone.open();
    await chooseGame(page, game);
    await phone.open(route);
    await expect(page.locator('main')).toContainText(text);
  }
});

test('shows the steps for iOS', async ({ phone }) => {
  await phone.launch({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' });
  await expect((await phone.open()).getByText('Add to Home Screen')).toBeVisible();
});

/** The built app as a later release would be: another version, and a new name for every script. */
function laterRelease() {
  const root = mkdtempSync(join(tmpdir(), 'alasa-nimi-'));
  const folder = join(root, 'app');
  cpSync('dist/app', folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  for (const name of scripts)
    renameSync(join(folder, 'assets', name), join(folder, 'assets', `new-${name}`));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/new-${name}`)]) {
    const text = scripts
      .reduce(
        (old, name) => old.replaceAll(name, `new-${name}`),
        readFileSync(join(folder, file), 'utf8'),
      )
      .replaceAll(`ersion ${manifest.version}`, 'ersion 99.0.0')
      .replace(/("revision":")\w+(","url":"index.html")/, '$1later$2');
    writeFileSync(join(folder, file), text);
  }
  return root;
}

test.describe('with a later release', () => {
  let newer: string;
  test.beforeAll(() => void (newer = laterRelease()));
  test.afterAll(() => rmSync(newer, { recursive: true }));

  for (const visit of ['first', 'later']) {
    test(`an update waits for the round and loses nothing, on a ${visit} visit`, async ({
      phone,
    }) => {
      await phone.launch();
      const page = await phone.open();
      await expect(page.getByText('ready offline')).toBeVisible();
      if (visit === 'later') await page.reload();
      await reachFirstCard(page);
      await playStep(page);

      await phone.serve(newer);
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await expect
        .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
        .toBe('installed');
      await playStep(page);
      await expect(button(page, 'Update')).toBeHidden();
      const log = await readStore(page, 'log');

      await link(page, 'Close the round').tap();
      // A request in flight keeps the old worker on for half a minute, and Today asks for a font.
      await button(page, /^Start/).waitFor();
      await page.evaluate(() => document.fonts.ready);
      await Promise.all([page.waitForEvent('load'), button(page, 'Update').tap()]);
      await phone.stopServer();
      await expect(button(page, /^Start .* 21 cards left/)).toBeVisible();
      await link(page, 'Settings').tap();
      await expect(heading(page, 'Settings')).toBeVisible();
      await expect(page.getByText('99.0.0')).toBeVisible();
      expect(log).toHaveLength(2);
      expect(await readStore(page, 'log')).toEqual(log);
    });
  }

  test('an update that failed to arrive is offered once it does', async ({ phone }) => {
    await phone.launch();
    const page = await phone.open();
    await expect(page.getByText('ready offline')).toBeVisible();
    const broken = laterRelease();
    rmSync(join(broken, 'app/index.html'));
    await phone.serve(broken);
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing!;
      await new Promise((done) => worker.addEventListener('statechange', done));
    });
    rmSync(broken, { recursive: true });
    await expect(button(page, 'Update')).toBeHidden();

    await phone.serve(newer);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(button(page, 'Update')).toBeVisible();
  });
});
