import { expect } from '@playwright/test';
import { reachFirstCard, readPosition } from './support/hangman-player';
import { button, heading, link, readStore, test } from './support/phone';

test('a challenge is made on one phone, and played on a fresh one', async ({ phone }) => {
  const page = await phone.open('play');
  await link(page, /^With a friend/).tap();
  await link(page, /^Challenge a friend/).tap();
  await page.getByLabel('Your word').fill('Soko');
  await button(page, 'Use this word').tap();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await expect(page.getByText('soko')).toBeHidden();
  const url = await page.getByLabel('Link', { exact: true }).inputValue();

  const friend = await phone.launch();
  await friend.goto(url);
  await button(friend, 'a').tap();
  expect(url + (await friend.content())).not.toContain('soko');
  await expect
    .poll(async () => JSON.stringify(await readStore(friend, 'local')))
    .toContain('["a"]');
  await friend.reload();
  expect(await readPosition(friend)).toEqual({ pattern: '____', missed: 'a' });
  await friend.keyboard.type('sok');
  await expect(heading(friend, 'Won with 1 mistake')).toBeVisible();
  await expect(friend.getByText('Best play wins with 3 mistakes (a, e, i).')).toBeVisible();
  await link(friend, 'Send one back').tap();
  await expect(friend.getByLabel('Your word')).toBeVisible();
  expect([await readStore(friend, 'log'), await readStore(friend, 'settings')]).toEqual([[], []]);

  await friend.goto(url.slice(0, -3));
  await expect(friend.getByRole('alert')).toContainText('cut short or damaged');
});

test("the app guesses a visitor's word, and offers to teach how", async ({ phone }) => {
  const page = await phone.open();
  await link(page, /^Think of a word/).tap();
  await button(page, '15 letters').tap();
  await expect(heading(page, 'Your word is kijetesantakalu')).toBeVisible();
  await button(page, 'Teach me how').tap();
  await expect(heading(page, /^New lesson/)).toBeVisible();

  await phone.open('explore/order');
  await button(page, 'Learn One order').tap();
  await button(page, /^Start/).tap();
  await expect(heading(page, /One order$/)).toBeVisible();
});

test('Back goes from any tab to Today, and then leaves', async ({ phone }) => {
  const page = await phone.open();
  const expectBackLeaves = async () => {
    await expect(heading(page, 'alasa nimi')).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  };
  for (const name of ['Play', 'Explore', 'Progress', 'Play', 'Today', 'Explore']) {
    await link(page, name).tap();
    await expect(link(page, name)).toHaveAttribute('aria-current', 'page');
  }
  await link(page, /^3 letters/).tap();
  await link(page, 'Progress').tap();
  await expect(heading(page, 'Progress')).toBeVisible();
  await page.goBack();
  await expectBackLeaves();

  await phone.open();
  await reachFirstCard(page);
  await link(page, 'Close the round').tap();
  await expectBackLeaves();
});

test("a position's link is judged by its sender's rules", async ({ phone }) => {
  const page = await phone.open(
    'explore/position/_a_a/ei?deck=hangman/toki-pona&added=kapa&removed=kala&lives=3).',
  );
  await expect(page.getByText("this link's rules: 3 lives, with kapa, without kala")).toBeVisible();
  await expect(page.locator('.figures')).toContainText('22%');
  await link(page, 'Use your own').tap();
  await expect(page.locator('.figures')).toContainText('100%');
  await expect(page).toHaveURL(/&lives=6$/);
});

test('a challenge link from an earlier release still opens', async ({ phone }) => {
  const page = await phone.open('challenge/Xl5epTi2HJOgSoD_g_Dg8vTHFfDET6Erwg');
  await heading(page, 'Your guess').waitFor();
  await page.keyboard.type('sok');
  await expect(heading(page, 'Won with 0 mistakes')).toBeVisible();
});
