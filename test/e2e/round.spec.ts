import type { Page } from '@playwright/test';
import { finishRound, playStep, reachFirstCard, readPosition } from './support/hangman-player';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';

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

  await button(page, 'o').tap();
  await expect(page.locator('.note')).toContainText(
    'As good with perfect play, but it leaves your course',
  );
  await expect(page.locator('main')).not.toContainText(/wrong|course plays/i);
  await playStep(page);

  await button(page, 'j').tap();
  const feedback = page.getByRole('region', { name: 'Feedback' });
  await expect(feedback).toContainText('j still wins, but can cost one more');
  await expect(feedback).toContainText(
    /after a4 mistakes.*after j5 mistakes.*A cheater replies.*69 words/,
  );
  await expectNoScrolling(page);
  await playStep(page);

  await button(page, /^Hint.*will come back/).tap();
  await expect(page.locator('.hint')).toContainText('kiwen');
  await playStep(page);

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
    { rating: 'again', outcome: 'off-course', guesses: ['o'] },
    { rating: 'again', outcome: 'costly', guesses: ['j'] },
    { rating: 'again', outcome: 'hinted' },
  ]);
  await expect(page.getByText('5 of 15')).toBeVisible();
});

test('a finish card brings the same word back after a slip, and 15 letters fit', async ({
  phone,
}) => {
  const page = await phone.open('explore/unit/1');
  await button(page, 'Drill this branch').tap();
  await button(page, 'Continue').tap();
  await button(page, 'w').tap();
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText(
    /No word that fits has w.*model-written/,
  );
  await finishRound(page);
  const [slip, retry] = await readStore(page, 'log');
  expect([slip, retry]).toMatchObject([
    { mode: 'practice', rating: 'again', target: expect.stringMatching(/^[aeno]$/) },
    { rating: 'good', target: slip.target },
  ]);

  await phone.open('explore/branch/_______________');
  await button(page, 'Drill this branch').tap();
  await button(page, 'Continue').tap();
  await expect(heading(page, 'Finish the word')).toBeVisible();
  await expectNoScrolling(page);
  expect(await page.content()).not.toContain('kijete');
  await page.keyboard.type('kijetsanlu');
  await expect(page.getByText('Right: kijetesantakalu')).toBeVisible();
  await expectNoScrolling(page);
});

test('a double tap records once, and skips nothing', async ({ phone }) => {
  const page = await phone.open();
  await page.evaluate(`sessionStorage.pauses = 'real'`);
  await button(page, /^Start/).tap();
  // Continue lies where the keyboard's last row will be, and the other way round.
  await doubleTap(page, 'Continue');
  await doubleTap(page, 'i');
  await expect(page.getByText('2 of 12')).toBeVisible();
  await doubleTap(page, 't');
  await expect(page.getByRole('region', { name: 'Feedback' })).toBeVisible();
  await doubleTap(page, 'Continue');
  await expect(page.getByText('3 of 13')).toBeVisible();
  expect((await readStore(page, 'log')).map(({ guesses }) => guesses)).toEqual([['i'], ['t']]);
  await doubleTap(page, 'Undo');
  await expect(page.getByText('2 of 12')).toBeVisible();
  expect((await readStore(page, 'log')).map(({ kind }) => kind)).toEqual([
    'answer',
    'answer',
    'undo',
  ]);
  expect(await readStore(page, 'cards')).toMatchObject([{ card: 'letter:__/=i' }]);
});

test('the page is the same whatever the answer is', async ({ phone }) => {
  const page = await phone.open();
  await reachFirstCard(page);
  const pages = new Set();
  // The answers are i, a, a and n. Only the number of blanks and the count may differ.
  for (let card = 0; card < 4; card++) {
    await button(page, 'w').tap({ trial: true });
    pages.add(
      await page.evaluate(() => {
        const copy = document.documentElement.cloneNode(true) as HTMLElement;
        copy.querySelectorAll('.tiles, .round-header').forEach((element) => element.remove());
        copy.querySelectorAll('[style=""]').forEach((element) => element.removeAttribute('style'));
        return location.href + copy.outerHTML;
      }),
    );
    await expect(page.locator('.tiles')).toHaveAccessibleName(`${card + 2} letters, none shown`);
    await playStep(page);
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
  await button(page, /^Start · resume, 10 left/).tap();
  await expect(page.getByText('3 of 12')).toBeVisible();
  expect((await readPosition(page)).pattern).toBe('____');
  await page.reload();
  await expect(page.getByText('3 of 12')).toBeVisible();
});

test('the day turns at 04:00, far from UTC, and settings and reset take effect', async ({
  phone,
}) => {
  const page = await phone.launch({ timezoneId: 'Pacific/Kiritimati' });
  await page.clock.setFixedTime('2027-03-01T23:00:00+14:00');
  await phone.open('settings');
  await page.getByLabel('New cards a day').selectOption('4');
  await page.getByLabel('I know my words').check();
  await link(page, 'Back').tap();
  await button(page, /^Start · 7 new/).tap();
  await finishRound(page);

  await page.clock.setFixedTime('2027-03-02T03:59:00+14:00');
  await page.reload();
  await expect(page.getByText('Done for today. Next round tomorrow.')).toBeVisible();
  await page.clock.setFixedTime('2027-03-02T04:00:00+14:00');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, /^Start · 7 due, 4 new/)).toBeVisible();

  await link(page, 'Settings').tap();
  await button(page, 'Reset toki pona hangman').tap();
  await button(page, 'Reset').tap();
  await expect(button(page, /^Start · 7 new/)).toBeVisible();
  expect(await readStore(page, 'log')).toHaveLength(8);
});
