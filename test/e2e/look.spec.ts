import type { Locator } from '@playwright/test';
import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { shippedCourse } from '../shipped';
import { backupKnowing, restore } from './support/backups';
import { drillCard, playStep } from './support/hangman-player';
import { button, expect, heading, test } from './support/phone';
import { chooseGame } from './support/typist';

async function bottomOf(locator: Locator) {
  const { y, height } = (await locator.boundingBox())!;
  return y + height;
}

test('with safe areas, "ready offline" is above the tabs and the keys are clear of the home bar', async ({
  phone,
}) => {
  const page = await phone.launch({ viewport: { width: 390, height: 844 } });
  const devtools = await phone.context.newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await phone.open();
  expect(await bottomOf(page.getByText('ready offline'))).toBeLessThanOrEqual(
    (await page.locator('.tabs').boundingBox())!.y,
  );
  await button(page, /^Start/).tap();
  expect(await bottomOf(button(page, 'w'))).toBeLessThanOrEqual(844 - 34 - 6);
});

test('in landscape, Start is in view on the first visit and beside the wall', async ({ phone }) => {
  await phone.launch({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  const page = await phone.open();
  await expect(button(page, /^Start/)).toBeInViewport({ ratio: 1 });
  await phone.open('settings');
  await restore(page, backupKnowing(shippedCourse().cards.slice(0, 3)));
  await phone.open();
  await expect(button(page, /^Start/)).toBeInViewport({ ratio: 1 });
});

test('no row of tiles wraps on the English sheet', async ({ phone }) => {
  const page = await phone.open();
  await chooseGame(page, 'Everyday English');
  await phone.open('explore/sheet');
  await page.locator('.pocket-rows .pattern').first().waitFor();
  const lines = await page
    .locator('.pocket-rows .pattern')
    .evaluateAll((rows) =>
      rows
        .filter(({ children }) => children.length >= 15)
        .map(({ children }) => new Set([...children].map((tile) => tile.offsetTop)).size),
    );
  expect(new Set(lines)).toEqual(new Set([1]));
});

test('a miss vibrates, until Settings turns that off', async ({ phone }) => {
  const page = await phone.open('settings');
  await restore(page, backupKnowing(shippedCourse().cards));
  await page.evaluate('window.shakes = 0; navigator.vibrate = () => ++window.shakes > 0');
  for (const vibrates of [true, false]) {
    await phone.open('settings');
    await page.getByLabel('Vibrate on a miss').setChecked(vibrates);
    await drillCard(phone, vibrates ? 'letter:__/=i' : 'letter:__/i=u');
    await button(page, 'w').tap();
    await expect(page.locator('#board .misses')).toContainText('w');
    expect(await page.evaluate('window.shakes')).toBe(1);
  }
});

test('words copied from a hint end as taught, on a finish that never overlaps', async ({
  phone,
}) => {
  const page = await phone.open('settings');
  // Its lesson would show the words first.
  const taught = { value: ['classic __/'], changedAt: 1 };
  await restore(page, { ...EMPTY_BACKUP, settings: { 'lessons:hangman/toki-pona': taught } });
  await phone.open('explore/unit/2');
  await button(page, 'Drill this branch').tap();
  await button(page, /^Hint/).tap();
  while (await playStep(page));
  await expect(heading(page, '13 words taught')).toBeVisible();

  const devtools = await phone.context.newCDPSession(page);
  for (const [width, height, top, bottom] of [
    [375, 553, 0, 0],
    [320, 568, 20, 34],
    [640, 360, 0, 21],
  ]) {
    await page.setViewportSize({ width, height });
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top, bottom } });
    for (const part of [heading(page, 'pona!'), page.locator('.figures dd').last()]) {
      await part.scrollIntoViewIfNeeded();
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }
    for (const name of [/back tomorrow$/, 'Continue']) {
      await button(page, name).tap({ trial: true });
      expect(await bottomOf(button(page, name))).toBeLessThanOrEqual(height - bottom);
    }
  }
});
