import { expect } from '@playwright/test';
import { shippedCourse } from '../shipped';
import { backupKnowing, restore } from './support/backups';
import { guessOnCourse, loseGame, readPosition, winGames } from './support/hangman-player';
import { button, heading, link, readStore, test, writeLocal } from './support/phone';

test('the final is lost, reviewed, resumed and passed', async ({ phone }) => {
  const page = await phone.open('settings');
  await restore(page, backupKnowing(shippedCourse().cards));
  await link(page, 'Today').tap();
  await link(page, /^Take the final/).tap();
  await button(page, 'Begin the final').tap();
  await expect(button(page, /Hint|Undo/)).toBeHidden();
  await loseGame(page);
  await expect(page.getByText('That ends this final.')).toBeVisible();
  await link(page, 'Review').tap();
  await expect(button(page, 'Drill these positions')).toBeVisible();

  await page.goBack();
  await link(page, 'Review').tap();
  await button(page, 'Play again').tap();
  await guessOnCourse(page);
  const position = await readPosition(page);
  await page.reload();
  expect(await readPosition(page)).toEqual(position);

  // Nine games are won in storage, as test/app plays all ten.
  const saved = (await readStore(page, 'local')).find((record) => record?.game?.games);
  for (const game of saved.game.games.slice(0, 9)) game.guesses = [...new Set(game.word)];
  await writeLocal(page, 'final:hangman/toki-pona', { game: { ...saved.game, at: 9 } });
  await phone.open('play');
  await link(page, /^The final Resume: 9 of 10/).tap();
  await expect(page.getByText('game 10 of 10')).toBeVisible();
  await winGames(page, 1);

  await expect(heading(page, 'sina wawa!')).toBeVisible();
  await expect(button(page, 'Share your result')).toBeVisible();
  await link(page, 'Continue').tap();
  await page.reload();
  await expect(
    page.getByText(/^The Optimal course still wins every game. It takes \d+ new cards/),
  ).toBeVisible();
  await button(page, 'Dismiss').tap();
  await expect(heading(page, /^Next/)).toBeHidden();
  await expect(link(page, /^Take the final/)).toBeHidden();
});

test('someone who updates keeps their letter cards', async ({ phone }) => {
  const { cards } = shippedCourse();
  const page = await phone.open('settings');
  await restore(
    page,
    backupKnowing([...cards.filter(({ selfTaught }) => !selfTaught), { id: 'finish:_/' }]),
  );
  await link(page, 'Today').tap();
  await expect(heading(page, '45 of 45 positions')).toBeVisible();
  await expect(heading(page, '0 of 137 words')).toBeVisible();

  await phone.open('progress/card/finish:_%2F');
  await expect(page.getByRole('row').last()).toContainText('right');
});
