import type { Page } from '@playwright/test';
import { formatDay, localDay } from '../../src/training/days';
import { shippedCourse, shippedList } from '../shipped';
import { longHistory } from '../training/long-history';
import { backupKnowing, restore } from './support/backups';
import {
  drillCard,
  fillIn,
  followLesson,
  playStep,
  reachFirstCard,
  readPosition,
  wordsThatFit,
} from './support/hangman-player';
import { whileRightStays } from './support/inspect';
import {
  button,
  expect,
  expectNoScrolling,
  heading,
  link,
  readStore,
  ROUND_END,
  test,
} from './support/phone';
import { chooseGame } from './support/typist';

async function doubleTap(page: Page, name: string) {
  await button(page, name).tap({ trial: true });
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test('grades a letter card by the table', async ({ phone }) => {
  const page = await phone.open();
  await reachFirstCard(page);
  await expectNoScrolling(page);
  await playStep(page);

  const board = await page.locator('#board').boundingBox();
  await button(page, 'j').tap();
  const feedback = page.getByRole('region', { name: 'Feedback' });
  await expect(feedback).toContainText(/^j still wins, but can cost one more.*Your course plays u/);
  await expect(feedback).not.toContainText('Worst case');
  expect(await page.locator('#board').boundingBox()).toEqual(board);
  await expectNoScrolling(page);
  await button(page, 'Why?').tap();
  await expect(feedback).toContainText(/after u4 mistakes.*after j5 mistakes.*cheater.*9 words/);
  await playStep(page);

  await button(page, 'o').tap();
  await expect(page.locator('.note')).toContainText(
    "o is just as good, but this card asks for your course's letter",
  );
  await expect(page.locator('main')).not.toContainText(/wrong|course plays/i);
  await playStep(page);

  await button(page, /^Hint.*counts as a miss/).tap();
  await expect(page.locator('.hint')).toContainText('ko');
  await whileRightStays(page, async () => {
    await page.keyboard.press('Alt+e');
    await button(page, 'o').tap();
    await expect(page.locator('.praise .caution')).toHaveText('Found, with help');
  });

  expect(await readStore(page, 'log')).toMatchObject([
    {
      kind: 'answer',
      card: 'letter:__/=i',
      course: 'classic',
      mode: 'scheduled',
      rating: 'good',
      outcome: 'right',
      guesses: ['i'],
    },
    { rating: 'again', outcome: 'costly', guesses: ['j'] },
    { rating: 'again', outcome: 'off-course', guesses: ['o'] },
    { rating: 'again', outcome: 'hinted' },
  ]);
  await expect(page.getByText('1 of 24 done')).toBeVisible();
});

test('a word card is answered, undone, wrong and hinted, and gives no word away', async ({
  phone,
}) => {
  const page = await drillCard(phone, 'words:_o_o=soko,tomo');
  const expectHidden = async (secrets: RegExp) =>
    expect(page.url() + (await page.content())).not.toMatch(secrets);
  await expect(page.getByText('2 words fit')).toBeVisible();
  await expectHidden(/soko|tomo|mushroom|house/);
  await button(page, 'w').tap();
  await button(page, 'Erase a letter').tap();
  await fillIn(page, 'tomo');
  await expect(page.getByRole('list', { name: 'Words found' })).toContainText(/tomo.*house/);
  await page.reload();
  await expect(page.getByText('1 more')).toBeVisible();
  await expectHidden(/soko|mushroom/);
  await fillIn(page, 'soko');
  await expect(heading(page, ROUND_END)).toBeVisible();
  await button(page, 'Undo').tap();
  await expect(page.getByText('1 more')).toBeVisible();
  await fillIn(page, 'soko');
  await button(page, 'Continue').tap();

  await button(page, 'Drill this card').tap();
  await expect(page.locator('.told')).toBeEmpty();
  await fillIn(page, 'poko');
  await expect(page.getByText('A typo? Try once more.')).toBeVisible();
  await fillIn(page, 'poko');
  await expect(page.getByText('poko is not in the word list.')).toBeVisible();
  await fillIn(page, 'tomo');
  await button(page, /^Hint/).tap();
  await expect(page.getByText('It means mushroom')).toBeVisible();
  await expectHidden(/soko/);
  await expectNoScrolling(page);
  await fillIn(page, 'soko');
  await button(page, "That's all").tap();
  await button(page, 'Continue').tap();
  // One word was forgotten, and the other found by elimination.
  await expect(page.getByText('2 words fit')).toBeVisible();
  await expectHidden(/soko|tomo/);
  await fillIn(page, 'soko', 'tomo');
  await button(page, 'Continue').tap();
  expect((await readStore(page, 'log')).map(({ kind, outcome }) => outcome ?? kind)).toEqual([
    'known',
    'undo',
    'known',
    'wrong-word',
    'eliminated',
    'hinted',
    'right',
  ]);
  await phone.open('progress');
  await expect(link(page, /^_o_o .*could not name soko/)).toBeVisible();

  await drillCard(phone, 'words:_______________=kijetesantakalu');
  await expectNoScrolling(page);
  await expectHidden(/kijete/);
  await playStep(page);
});

test('a long ending keeps its finish card, which brings the same word back after a slip', async ({
  phone,
}) => {
  const page = await phone.open();
  await chooseGame(page, 'Webster');
  const { id } = shippedCourse('optimal', 'webster-a').cards.find(
    ({ prompt }) => prompt.kind === 'finish',
  )!;
  await drillCard(phone, id);
  const fitting = (await wordsThatFit(page, shippedList('webster-a').words)).join();
  const keys = await page.locator('.key[aria-disabled=false]').allTextContents();
  await button(
    page,
    keys.find((letter) => !fitting.includes(letter))!,
  ).tap();
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText(
    'No word that fits has',
  );
  await button(page, 'Continue').tap();
  await playStep(page, { words: shippedList('webster-a').words, letters: new Map() });
  const [slip, retry] = await readStore(page, 'log');
  expect([slip, retry]).toMatchObject([
    { rating: 'again', target: expect.any(String) },
    { rating: 'good', target: slip.target },
  ]);
});

test('a lesson shows once, keeps a rewritten mnemonic, and can be replayed', async ({ phone }) => {
  const page = await phone.open();
  await button(page, /^Start/).tap();
  await button(page, 'i').tap();
  await expect(page.locator('.split')).toHaveText(
    'u hits: 4 words ku mu pu tuu misses: 5 left, then a en jo ko la ma',
  );
  await expectNoScrolling(page);
  await followLesson(page);
  await button(page, /Rewrite this mnemonic/).tap();
  await page.getByLabel('Your mnemonic').fill('if u aim on');
  await button(page, 'Done').tap();

  await playStep(page);
  await heading(page, "What's the next guess?").waitFor();
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.reload();
  await expect(heading(page, "What's the next guess?")).toBeVisible();
  await phone.open('explore/unit/2');
  await link(page, /lesson/).tap();
  await followLesson(page);
  await expect(button(page, /^if u aim on/)).toBeVisible();
});

test('a double tap records once, and skips nothing', async ({ phone }) => {
  const page = await phone.open();
  await page.evaluate(`sessionStorage.pauses = 'real'`);
  await button(page, /^Start/).tap();
  // Continue lies where the keyboard's last row will be, and the other way round.
  await page.locator('.stage:not(.settling)').waitFor();
  await followLesson(page);
  await doubleTap(page, 'Continue');
  await doubleTap(page, 'i');
  await button(page, /^Hint/).and(page.locator(':enabled')).waitFor();
  await doubleTap(page, 't');
  await expect(page.getByRole('region', { name: 'Feedback' })).toBeVisible();
  await doubleTap(page, 'Continue');
  await expect.poll(() => readPosition(page)).toEqual({ pattern: '__', missed: 'iu' });
  expect((await readStore(page, 'log')).map(({ guesses }) => guesses)).toEqual([['i'], ['t']]);
  await doubleTap(page, 'Undo');
  await expect.poll(() => readPosition(page)).toEqual({ pattern: '__', missed: 'i' });
  expect((await readStore(page, 'log')).map(({ kind }) => kind)).toEqual([
    'answer',
    'answer',
    'undo',
  ]);
  expect(await readStore(page, 'cards')).toMatchObject([{ card: 'letter:__/=i' }]);
});

test('a double tap on Hint, or on the last button of a screen, does nothing more', async ({
  phone,
}) => {
  const page = await drillCard(phone, 'words:a_a=ala');
  await page.evaluate(`sessionStorage.pauses = 'real'`);
  await doubleTap(page, 'Hint');
  await expect(page.getByText(/^It means/)).toBeVisible();
  await phone.open('play/paper');
  await page.getByLabel('The word').fill('a');
  for (const name of ['Use this word', 'a']) await button(page, name).tap();
  await doubleTap(page, 'Keep and review');
  await expect(page.getByText('1 of 1 guess was best')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('translate', 'no');
});

test('the page is the same whatever the answer is', async ({ phone }) => {
  const page = await phone.open('settings');
  await page.getByLabel('I know my words').check();
  const pages = new Set();
  // The answers are i, a, a and n. Only the number of blanks may differ.
  for (const id of ['__/=i', '___/=a', '____/=a', '_____/=n']) {
    await drillCard(phone, `letter:${id}`);
    await button(page, 'Skip').tap();
    await button(page, /^Hint/).tap({ trial: true });
    pages.add(
      await page.evaluate(() => {
        const copy = document.documentElement.cloneNode(true) as HTMLElement;
        copy.querySelectorAll('.tiles').forEach((element) => element.remove());
        copy.querySelectorAll('[style=""]').forEach((element) => element.removeAttribute('style'));
        return location.href + copy.outerHTML;
      }),
    );
    await expect(page.locator('.tiles')).toHaveAccessibleName(
      `${id.indexOf('/')} letters, none shown`,
    );
  }
  expect(pages.size).toBe(1);
});

test('a round resumes after the browser is closed', async ({ phone }) => {
  phone.keepsData = true;
  let page = await phone.open();
  await reachFirstCard(page);
  await playStep(page);
  await playStep(page);
  page = await phone.restart();
  await button(page, /^Start .* 21 cards left/).tap();
  await expect(page.getByText('2 of 24 done')).toBeVisible();
  expect(await readPosition(page)).toEqual({ pattern: '__', missed: 'iu' });
  await page.reload();
  await expect(page.getByText('2 of 24 done')).toBeVisible();
});

test('Today follows the clock and the settings', async ({ phone }) => {
  const page = await phone.open('settings');
  await page.getByLabel('New cards a day').selectOption('4');
  await restore(page, backupKnowing(shippedCourse().cards.slice(0, 4)));
  await link(page, 'Today').tap();
  await expect(page.getByText('Done for today')).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, /^Start .* 4 reviews, 4 new/)).toBeVisible();
});

test('a third miss, and a new user with no new cards, are told the truth', async ({ phone }) => {
  const page = await drillCard(phone, 'words:a_a=ala');
  await button(page, 'Teach me').tap();
  await heading(page, 'ala').waitFor();
  await playStep(page);
  for (const fate of ['come back', 'wait until tomorrow']) {
    await button(page, 'Teach me').tap();
    await expect(page.getByText(`This card will ${fate}.`)).toBeVisible();
    await button(page, 'Continue').tap();
  }
  await phone.open('settings');
  await page.getByLabel('New cards a day').selectOption('0');
  await button(page, /^Reset/).tap();
  await button(page, 'Reset').tap();
  await expect(page.getByText('because New cards a day is 0')).toBeVisible();
});

test("Today's counts and main button, and Play's New game, show without scrolling", async ({
  phone,
}) => {
  const page = await phone.open('settings');
  const match = { value: formatDay(localDay(Date.now()) + 7), changedAt: 1 };
  const settings = {
    'match:hangman/toki-pona': match,
  };
  await restore(page, { ...longHistory(300, 5, localDay(Date.now()) - 1), settings });
  const tabs = (await link(page, 'Today').boundingBox())!.y;
  for (const [tab, name] of [
    ['Today', /^Start/],
    ['Play', 'New game'],
  ] as const) {
    await link(page, tab).tap();
    const { y, height } = (await button(page, name).boundingBox())!;
    expect(y + height).toBeLessThan(tabs);
  }
});
