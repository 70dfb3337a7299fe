import type { Page } from '@playwright/test';
import { button, expect, heading, link, ROUND_END } from './phone';

export async function chooseGame(page: Page, name: string) {
  await link(page, / · .*course$/).tap();
  await button(page, new RegExp(`^${name}`)).tap();
  await expect(link(page, new RegExp(`^${name}`))).toBeVisible();
}

/** From Today, past the first lesson. */
export async function reachFirstWordCard(page: Page) {
  await button(page, /^Start/).tap();
  await button(page, 'Continue').tap();
}

export async function tapWord(page: Page, word: string) {
  for (const key of [...word, 'Enter']) await button(page, key).tap();
}

export async function typeWord(page: Page, word: string) {
  await button(page, 'Enter').waitFor();
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

/** Types what `wordsFor` says to each card, passes each lesson, and goes back to Today. */
export async function typeRound(page: Page, wordsFor: () => Promise<string[]>) {
  for (let over = false; !over;) {
    const step = await page.locator('.stage, .lesson').elementHandle();
    over = await heading(page, ROUND_END).isVisible();
    if (await button(page, 'Continue').isVisible()) await button(page, 'Continue').tap();
    else for (const word of await wordsFor()) await typeWord(page, word);
    await expect
      .poll(() => step!.evaluate((element) => element.isConnected), { intervals: [30] })
      .toBe(false);
  }
}

/** The rows on the board, as a screen reader hears them. */
export async function readRows(page: Page) {
  const labels = await page
    .locator('#board [role=img]:not(.typing)')
    .evaluateAll((rows) => rows.map((row) => row.ariaLabel!));
  return labels.map((label) => ({
    word: label.slice(0, 5),
    colours: label
      .match(/absent|elsewhere|in place/g)!
      .map((name) => ['absent', 'elsewhere', 'in place'].indexOf(name))
      .join(''),
  }));
}

/** In a list's editor. */
export async function addRow(page: Page, word: string, meaning = '') {
  await page.getByLabel('Word', { exact: true }).fill(word);
  await page.getByLabel('Meaning', { exact: true }).fill(meaning);
  await button(page, 'Add this word').tap();
}

export async function moreChoices(page: Page) {
  await page.getByText('More choices').tap();
}

/** From the chooser. */
export async function openOwnList(page: Page, item: RegExp) {
  await link(page, 'Your own word lists').tap();
  await link(page, item).tap();
}
