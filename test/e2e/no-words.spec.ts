import { shippedCourse } from '../shipped';
import { backupKnowing, restore } from './support/backups';
import { followLesson, knowledgeOf, playStep } from './support/hangman-player';
import { inspector } from './support/inspect';
import { button, expect, heading, link, test } from './support/phone';

test('the welcome leads to No words, whose last round is celebrated once as match-ready', async ({
  phone,
}) => {
  const page = await phone.open();
  const inspect = await inspector(page);
  await button(page, /Win with No words$/).tap();
  await button(page, /^Start/).tap();
  await followLesson(page);
  await expect(button(page, /^use only new ink/)).toBeVisible();

  const { cards } = shippedCourse('no-words');
  await phone.open('settings');
  await restore(page, backupKnowing(cards.slice(0, -1)));
  await link(page, 'Today').tap();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['55 of 56 positions']);
  await expect(page.getByText(/^Match-ready in about/)).toBeVisible();

  for (const title of ['Match-ready!', 'pona!']) {
    await button(page, /^Keep going/).tap();
    while (await playStep(page, knowledgeOf('no-words')));
    await expect(heading(page, title)).toBeVisible();
    await expect(page.locator('.figures')).toContainText('Won');
    if (title !== 'pona!') await inspect('match-ready');
    await button(page, 'Continue').tap();
    await expect(page.getByText('Match-ready', { exact: true })).toBeVisible();
  }
});

test('a review in No words names the letter of the last resort, and no word to learn', async ({
  phone,
}) => {
  const page = await phone.open();
  await button(page, /Win with No words$/).tap();
  await phone.open('play/paper');
  await page.getByLabel('The word').fill('utala');
  await button(page, 'Use this word').tap();
  for (const letter of 'ktsmnpw') await button(page, letter).tap();
  await button(page, 'Keep and review').tap();
  await expect(page.locator('.turns > li').nth(2)).toContainText('Your last resort plays a.');
  await expect(page.locator('.turns')).not.toContainText('word to learn');
});

test('No words is solved again under house rules, with progress and Cancel, or says that it cannot be', async ({
  phone,
}) => {
  const page = await phone.open();
  await button(page, /Win with No words$/).tap();
  await phone.open('courses/rules');
  const release = phone.site.hold(/hangman\.worker/);
  await page.getByLabel('Lives').selectOption('5');
  await expect(page.getByRole('progressbar', { name: /No words/ })).toBeVisible();
  await button(page, 'Cancel').tap();
  release();
  await button(page, 'Try again').tap();
  await expect(page.getByText('No words: at most 4 mistakes.')).toBeVisible();

  await page.getByLabel('Lives').selectOption('4');
  await expect(page.getByText(/^No course without words always wins with 4 lives/)).toBeVisible();
});
