import { localDay } from '../../src/training/days';
import { shipped } from '../shipped';
import { longHistory } from '../training/long-history';
import { chooseBackup, download, expectNoReminder, restoreAsUnsaved } from './support/backups';
import { playStep, reachFirstCard, startGame } from './support/hangman-player';
import { button, expect, heading, link, readStore, test } from './support/phone';
import { addRow, chooseGame, typeWord } from './support/typist';

const today = localDay(Date.now());

test('a lost precache is noticed and refilled, as is a file that failed on the first visit', async ({
  phone,
}) => {
  await phone.launch();
  const mend = phone.site.refuse(/wordle.salet.txt/);
  const page = await phone.open();
  await expect(page.getByText('not yet saved for offline use')).toBeVisible();
  mend();
  await expect(page.getByText('ready offline')).toBeVisible();

  const loseCaches = () =>
    page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
  await loseCaches();
  const mendHost = phone.site.refuse(/screens-.*js/, '/app/index.html');
  await page.reload();
  await expect(page.getByText('not yet saved for offline use')).toBeVisible();
  mendHost();
  await expect(page.getByText('ready offline')).toBeVisible();
  await phone.stopServer();
  await page.reload();
  await link(page, 'Progress').tap();
  await link(page, 'Go to Today').tap();

  await expect(page.getByText('ready offline')).toBeVisible();
  await loseCaches();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('not yet saved for offline use')).toBeVisible();
});

test('a merge outlives its screen and ends the old round, and a Reset can be taken back', async ({
  phone,
}) => {
  const page = await phone.open();
  await reachFirstCard(page);
  await playStep(page);
  await phone.open('settings');
  const backup = longHistory(98, 3, today - 5);
  await chooseBackup(page, JSON.stringify(backup));
  await button(page, 'Merge').evaluate((merge: HTMLElement) => {
    merge.click();
    location.hash = '#/';
  });
  await expect(page.getByText('Merged: 98 new answers.')).toBeVisible();
  await expect(button(page, /^Start .* \d+ of \d+ reviews/)).toBeVisible();

  const reset = async () => {
    await phone.open('settings');
    await button(page, /^Reset /).tap();
    await button(page, 'Reset').tap();
    await expect(heading(page, /^Never lose/)).toBeVisible();
    await phone.open('settings');
  };
  await reset();
  await button(page, 'Undo the Reset of today').tap();
  await expect(button(page, /^Start .* \d+ of/)).toBeVisible();
  await reset();
  await chooseBackup(page, JSON.stringify(backup));
  await expect(
    page.getByText(/A Reset of toki pona hangman .* set aside 98 answers/),
  ).toBeVisible();
  await button(page, 'Merge').tap();
  await expect(page.getByText('Merged: 99 new answers.')).toBeVisible();
});

test('a share that is refused says so, and one that is cancelled is no backup', async ({
  phone,
}) => {
  const page = await phone.launch();
  await page.addInitScript(`navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      const name = files[0].type === 'text/plain' ? sessionStorage.fault : 'NotAllowedError';
      if (name) throw new DOMException('', name);
    }`);
  await phone.open('settings');
  await restoreAsUnsaved(page, longHistory(300, 9, today - 1));
  for (const [fault, said, reminds] of [
    ['AbortError', 'Not shared', true],
    ['NotAllowedError', 'would not share it', true],
    ['', 'Shared as', false],
  ] as const) {
    await phone.open('settings');
    await page.evaluate((name) => (sessionStorage.fault = name), fault);
    await download(page, 'Download backup');
    await button(page, 'Share it instead').tap();
    await expect(page.getByText(said)).toBeVisible();
    await link(page, 'Today').tap();
    await (reminds ? expect(link(page, 'Back them up')).toBeVisible() : expectNoReminder(page));
  }
});

test('a typed list outlives a restart, two tabs keep both edits, and deleting leaves no word', async ({
  phone,
}) => {
  phone.keepsData = true;
  let page = await phone.open('lists');
  const wordsBox = (tab) => tab.getByLabel('Words', { exact: true });
  const stored = async () =>
    JSON.stringify([await readStore(page, 'local'), await readStore(page, 'files')]);
  await wordsBox(page).fill('gato\npato');
  await expect.poll(stored).toContain('pato');
  page = await phone.restart('lists');
  await button(page, 'Save').tap();
  await expect(heading(page, /of 2 words/)).toBeVisible();

  const [{ id }] = await readStore(page, 'lists');
  const second = await phone.context.newPage();
  for (const tab of [page, second]) await tab.goto(`${phone.url}#/lists/${id}`);
  for (const tab of [page, second]) await expect(button(tab, 'pato')).toBeVisible();
  for (const [tab, word, count] of [
    [page, 'rato', 3],
    [second, 'dato', 4],
  ] as const) {
    await addRow(tab, word);
    await button(tab, 'Save').tap();
    await expect(heading(tab, new RegExp(`of ${count} words`))).toBeVisible();
  }
  await second.close();

  await phone.open('play');
  await startGame(page);
  await expect.poll(stored).toMatch(/[gprd]ato/);
  await phone.open(`lists/${id}`);
  await button(page, 'Delete this list').tap();
  await button(page, 'Delete').tap();
  await expect(heading(page, 'toki pona hangman')).toBeVisible();
  expect(await stored()).not.toMatch(new RegExp(`[gprd]ato|${id}`));
});

test('typed words and a recital wait for whoever leaves them', async ({ phone }) => {
  const { cover } = shipped('kilordle.shortest');
  const page = await phone.open();
  await chooseGame(page, 'Kilordle');
  await phone.open('explore/words');
  await page.getByLabel('Words').fill(cover.join(' '));
  await button(page, 'Add').tap();
  await link(page, 'Explore').tap();
  await button(page, 'Recite them all').tap();
  await button(page, 'Continue').tap();
  for (const word of [cover[0], cover[2], cover[3]]) await typeWord(page, word);
  await page.goBack();
  await link(page, 'Your words').tap();
  await expect(button(page, `Remove ${cover[0]}`)).toBeVisible();
  await link(page, 'Today').tap();
  await expect(button(page, /^Start .* \d+ new/)).toBeVisible();
  await link(page, 'Explore').tap();
  await button(page, 'Recite them all').tap();
  await expect(page.locator('#board')).toContainText('word 2 of 30');

  await phone.open();
  await chooseGame(page, 'Wordle');
  await phone.open('play/elsewhere');
  await button(page, 'Enter').waitFor();
  await page.keyboard.type('cranemoi');
  await link(page, 'Close the game').tap();
  await phone.open('play/elsewhere');
  await expect(button(page, 'Guess 2: moi')).toBeVisible();
});
