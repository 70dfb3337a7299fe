import type { Locator, Page } from '@playwright/test';
import { localDay } from '../../src/training/days';
import { longHistory } from '../training/long-history';
import { button, expect, heading, link, readStore, test } from './support/phone';

/** Reaches a control with Tab alone, and presses a key on it. */
async function tabTo(page: Page, target: Locator, key = 'Enter') {
  await target.waitFor();
  for (
    let presses = 0;
    !(await target.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    expect(presses, `Tab never reaches ${target}`).toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(key);
}

test.beforeEach(({ phone }) =>
  phone.launch({ hasTouch: false, isMobile: false, viewport: { width: 1100, height: 700 } }),
);

test('a round by keyboard alone, with the focus on each question and each Continue', async ({
  phone,
}) => {
  const page = await phone.open();
  const question = heading(page, "What's the next guess?");
  await expect(heading(page, 'alasa nimi')).toBeFocused();
  await tabTo(page, button(page, /^Start/));
  await expect(heading(page, /^New lesson/)).toBeFocused();
  await page.keyboard.type('iuao');
  await expect(button(page, 'Continue')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(question).toBeFocused();
  await page.keyboard.press('w');
  await expect(button(page, 'Continue')).toBeFocused();
  await tabTo(page, button(page, 'Undo'));
  await expect(question).toBeFocused();
  await tabTo(page, button(page, /^Hint/));
  await expect(page.locator('.note')).toBeFocused();
  await tabTo(page, button(page, 'i'), 'Space');
  await expect(page.getByText('missed: i')).toBeVisible();
  await expect(question).toBeFocused();
  await tabTo(page, link(page, 'Close the round'));

  for (const name of ['Play', 'Explore', 'Progress']) {
    await tabTo(page, link(page, name));
    await expect(heading(page, name)).toBeFocused();
  }
  await page.goBack();
  await expect(heading(page, 'alasa nimi')).toBeFocused();
});

test('settings, backups and another game by keyboard alone', async ({ phone }) => {
  const page = await phone.open();
  // The loading page has a Settings link too, which Today replaces.
  await button(page, /^Start/).waitFor();
  await tabTo(page, link(page, 'Settings'));
  await tabTo(page, page.getByLabel('I know my words'), 'Space');
  await Promise.all([page.waitForEvent('download'), tabTo(page, button(page, 'Download backup'))]);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    tabTo(page, page.getByLabel('Restore backup')),
  ]);
  const buffer = Buffer.from(JSON.stringify(longHistory(5, 2, localDay(Date.now()) - 9)));
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await tabTo(page, button(page, 'Merge'));
  await page.getByText('Merged: 5 new answers').waitFor();
  await tabTo(page, button(page, /^Reset /));
  await page.keyboard.press('Escape');
  await expect(button(page, /^Reset /)).toBeFocused();

  await tabTo(page, link(page, 'Today'));
  await tabTo(page, link(page, / · .*course$/));
  await tabTo(page, button(page, /^Wordle/));
  await tabTo(page, button(page, /^Start/));
  await tabTo(page, button(page, 'Continue'));
  // A word typed after a key was reached with Tab is still sent by Enter.
  await tabTo(page, button(page, 's'));
  await page.keyboard.type('alex');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('t');
  await page.keyboard.press('Enter');
  await expect(heading(page, "What's the next guess?")).toBeFocused();
  expect((await readStore(page, 'log')).at(-1)).toMatchObject({
    guesses: ['salet'],
    outcome: 'right',
  });
});
