import type { Page } from '@playwright/test';
import { bestGuess } from '../../src/games/hangman/solver/verdict';
import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { localDay } from '../../src/training/days';
import { describeMisses } from '../../src/wording/hangman/positions';
import { shippedCourse } from '../shipped';
import { answerOn } from '../training/learner';
import { download, restore } from './support/backups';
import { playStep, readPosition, wordsThatFit } from './support/hangman-player';
import { inspector } from './support/inspect';
import { button, expect, heading, link, readStore, test } from './support/phone';

async function moveClock(page: Page, days: number) {
  await page.clock.setFixedTime(Date.now() + days * 86_400_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

test('a lost paper game is reviewed, met in the next round, and mended three days later, offline', async ({
  phone,
}) => {
  const page = await phone.openOfflineIfFull('settings');
  await page.getByLabel('New cards a day').selectOption('4');
  await link(page, 'Play').tap();
  await link(page, /^Add a game from paper/).tap();
  await page.getByLabel('The word').fill('lasso');
  await button(page, 'Use this word').tap();
  await expect(page.getByRole('alert')).toHaveText('"lasso" is not in the list.');
  await expect(button(page, 'It was lasso all the same')).toBeVisible();
  await page.getByLabel('The word').fill('las');
  await button(page, 'laso').tap();
  for (const key of [...'awe', 'Undo', ...'jm']) await button(page, key).tap();
  await page.reload();
  for (const key of [...'kpn', 'Keep and review']) await button(page, key).tap();
  await expect(page.getByText(/The sure win was lost at guess \d/)).toBeVisible();
  const lostAt = await page.locator('.turning .turn > span > span').first().textContent();

  // The fake clock reads 1970 while it is installed, so the game's four faults must be in first.
  await expect.poll(() => readStore(page, 'log')).toHaveLength(5);
  for (const day of [0, 1, 2, 3]) {
    await moveClock(page, day);
    await link(page, 'Progress').tap();
    await expect(page.getByRole('link', { name: /from a game.*in a game/ })).not.toContainText(
      'Mended',
    );
    await link(page, 'Today').tap();
    await button(page, /^Start/).tap();
    while (!(await heading(page, 'Save this game').isVisible())) await playStep(page);
    const position = await readPosition(page);
    expect(lostAt).toContain(describeMisses(position));
    await button(page, bestGuess({ position, words: await wordsThatFit(page), lives: 6 })).tap();
    await expect(heading(page, /keeps the sure win$/)).toBeVisible();
    await button(page, 'Continue').tap();
    await link(page, 'Close the round').tap();
  }
  await link(page, 'Progress').tap();
  await expect(page.getByText('Mended: right on 3 days since')).toBeVisible();
  await link(page, /^Your games You won 0 of 1 game/).tap();
  await link(page, /^laso · lost On paper/).tap();

  await button(page, 'Remove this game').tap();
  await button(page, 'Remove').tap();
  await expect(page.getByText('Each game that you finish is kept here')).toBeVisible();
  await link(page, 'Back').tap();
  await expect(heading(page, 'Progress')).toBeVisible();
});

test('a habit is named, explained, exported and drilled, and a round ends with its misses', async ({
  phone,
}) => {
  const today = localDay(Date.now());
  const mixUps = [3, 2, 1].map((ago) =>
    answerOn(today - ago, 'letter:____/a=e', 'again', { guesses: ['o'] }),
  );
  const known = shippedCourse()
    .cards.slice(0, 70)
    .map(({ id }) => answerOn(today - 4, id, 'good'));
  const page = await phone.open('settings');
  const inspect = await inspector(page);
  await restore(page, {
    ...EMPTY_BACKUP,
    log: [...known, ...mixUps].map((entry, order) => ({ ...entry, order })),
  });
  expect(await download(page, 'Export history as CSV')).toMatch(
    /"status","habit".*"counted","Mixing up two chains"/s,
  );
  await link(page, 'Progress').tap();
  await link(
    page,
    'Mixing up two chains 3 times on 3 days To mend it, get its card right on 3 more days',
  ).tap();
  await expect(page.getByText('you guessed o 3 times, where Classic plays e')).toBeVisible();
  await inspect('habit');
  await button(page, 'Drill them side by side').tap();
  for (const pattern of ['____', '___']) {
    expect((await readPosition(page)).pattern).toBe(pattern);
    await playStep(page);
  }
  await button(page, 'o').tap();
  await button(page, 'n').tap();
  await playStep(page);
  await expect(heading(page, 'You gave n, which belongs here')).toBeVisible();
  await inspect('recap');
  while (await playStep(page));
  await button(page, '1 card comes back tomorrow').tap();
  await expect(page.getByRole('list', { name: 'Your misses' })).toContainText(
    'no aYou gave o. It is as good, but your course plays e. You gave n instead of e.',
  );
  await inspect('round-misses');

  await button(page, 'Continue').tap();
  await expect(heading(page, 'Mixing up two chains')).toBeVisible();
});
