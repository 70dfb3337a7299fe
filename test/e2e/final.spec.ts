import { expect } from '@playwright/test';
import { shippedCourse } from '../shipped';
import { backupKnowing, restore } from './support/backups';
import { guessOnCourse, loseGame, readPosition, winGames } from './support/hangman-player';
import { button, heading, link, readStore, test } from './support/phone';

test('the final is lost, reviewed, resumed after a restart and passed', async ({ phone }) => {
  phone.keepsData = true;
  let page = await phone.openOffline('settings');
  await restore(page, backupKnowing(shippedCourse().cards));
  await link(page, 'Today').tap();
  await link(page, 'Take the final').tap();
  await button(page, 'Begin the final').tap();
  await expect(button(page, /Hint|Undo/)).toBeHidden();
  await loseGame(page);
  await expect(page.getByText('That ends this final.')).toBeVisible();
  await link(page, 'Review').tap();
  await expect(button(page, 'Drill these positions')).toBeVisible();

  await page.goBack();
  await link(page, 'Review').tap();
  await button(page, 'Play again').tap();
  await winGames(page, 3);
  await guessOnCourse(page);
  const position = await readPosition(page);
  await expect
    .poll(async () => JSON.stringify(await readStore(page, 'local')))
    .toMatch(/-3","opponent":"final","lives":6,"guesses":\["/);
  page = await phone.restart('play/final');
  await expect(page.getByText('game 4 of 10')).toBeVisible();
  expect(await readPosition(page)).toEqual(position);
  await winGames(page, 7);

  await expect(heading(page, 'sina wawa!')).toBeVisible();
  await link(page, 'Close the game').tap();
  await page.reload();
  await expect(link(page, 'Graduated today')).toBeVisible();
  await expect(link(page, 'Take the final')).toBeHidden();
});

test('someone who updates keeps their letter cards, and is told once why the count changed', async ({
  phone,
}) => {
  const { cards } = shippedCourse();
  const page = await phone.open('settings');
  await restore(
    page,
    backupKnowing([...cards.filter(({ vocabulary }) => !vocabulary), { id: 'finish:_/' }]),
  );
  await link(page, 'Today').tap();
  // The course's own letters spell these out.
  await expect(heading(page, '4 of 137 words learned')).toBeVisible();
  await button(page, 'Got it').tap();
  await phone.open('progress/card/finish:_%2F');
  await expect(page.getByRole('row').last()).toContainText('right');
  await phone.open();
  await page.reload();
  await expect(button(page, /^Keep going|^Start/).first()).toBeVisible();
  await expect(heading(page, 'Why your count has changed')).toBeHidden();
});
