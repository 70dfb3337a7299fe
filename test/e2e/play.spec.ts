import {
  guessOnCourse,
  loseGame,
  playStep,
  reachFirstCard,
  readPosition,
  startGame,
} from './support/hangman-player';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';

test('the course wins a game against the cheater, across a restart', async ({ phone }) => {
  phone.keepsData = true;
  let page = await phone.openOfflineIfFull('play');
  await startGame(page, 'The opponent cheats');
  await guessOnCourse(page);
  const position = await readPosition(page);

  page = await phone.restart('play');
  await link(page, /^Resume/).tap();
  expect(await readPosition(page)).toEqual(position);
  while (!(await link(page, 'Review').isVisible())) await guessOnCourse(page);
  await expect(heading(page, /^Won with [45] mistakes/)).toBeVisible();
  await expectNoScrolling(page);
  await expect.poll(() => readStore(page, 'log')).toMatchObject([{ mode: 'play', outcome: 'won' }]);
  expect(await readStore(page, 'cards')).toEqual([]);
});

test('a lost game is reviewed, and its positions drilled', async ({ phone }) => {
  const page = await phone.open('play');
  await startGame(page, 'The opponent cheats');
  await loseGame(page);
  await expect(heading(page, /^Lost: it was/)).toBeVisible();
  await link(page, 'Review').tap();
  await expect(page.getByText(/The sure win was lost at guess \d/)).toBeVisible();
  await page.locator('.turning summary').tap();
  await expect(page.locator('details[open]')).toContainText(/gives away the sure win.*6 mistakes/);
  await button(page, 'Replay from here').tap();
  await link(page, 'Close the game').tap();
  await startGame(page);
  await button(page, 'Cancel').tap();
  await expect(link(page, /^Resume/)).toBeVisible();
  await link(page, /lost Against the cheater/).tap();
  await button(page, 'Drill these positions').tap();
  await button(page, 'Skip').tap();
  await expect(heading(page, "What's the next guess?")).toBeVisible();
});

test('roles reversed: a slip is doubted, changed, and the word found', async ({ phone }) => {
  const page = await phone.open('play/reversed');
  await button(page, '2 letters').tap();
  await button(page, 'No i in my word').tap();
  await button(page, 'Place 1').tap();
  await button(page, 'That is every u').tap();
  await expect(page.getByText(/could be the slip/)).toBeVisible();
  await button(page, /^u in place 1/).tap();
  await button(page, 'Place 1: u').tap();
  await button(page, 'Place 2').tap();
  await button(page, 'That is every u').tap();
  await button(page, 'No k in my word').tap();
  await button(page, 'Place 1').tap();
  await button(page, 'That is every m').tap();
  await button(page, 'No, it is not').tap();
  await button(page, 'Undo').tap();
  await expect(heading(page, 'Your word is mu')).toBeVisible();
  await button(page, 'Change an earlier reply').tap();
  await button(page, 'no k').tap();
  await expect(heading(page, 'Where is k')).toBeVisible();
});

test('a position opens by its URL, and an impossible one says why', async ({ phone }) => {
  const page = await phone.open('explore/position/__/ejkn');
  await expect(page.locator('.figures')).toContainText('38%');
  await expect(heading(page, '8 words fit')).toBeVisible();
  await expect(page.getByRole('heading', { name: /^Wins/ }).first()).toHaveText('Wins 3 of 8');
  await page.getByLabel('Missed letters').fill('i');
  await expect(page).toHaveURL(/position\/__\/i\?deck=hangman\/toki-pona&lives=6$/);
  await button(page, 'u').tap();
  await link(page, /blank, u/).tap();
  await expect(page.getByLabel('Pattern')).toHaveValue('_u');
  await page.getByLabel('Missed letters').fill('u');
  await expect(page.getByRole('alert')).toHaveText(
    '"u" is in the pattern, so it cannot also be a miss.',
  );
  await page.goBack();
  await expect(heading(page, '9 words fit')).toBeVisible();
});

test('a change of course and of house rules keeps progress', async ({ phone }) => {
  const page = await phone.open();
  await reachFirstCard(page);
  for (let card = 0; card < 3; card++) await playStep(page);
  await phone.open('courses');
  await page.getByText('More courses').tap();
  await expect(page.getByText(/of 18 positions known · Match-ready in/)).toBeVisible();
  await link(page, /^House rules/).tap();
  for (const word of ['ju', 'lu', 'nu']) {
    await page.getByLabel('Word', { exact: true }).fill(word);
    await button(page, 'Add').tap();
  }
  await expect(
    page.getByText('No sure win with 6 lives: words of 2 letters can be lost.'),
  ).toBeVisible();
  await expect(page.getByText('Classic no longer holds')).toBeVisible();
  await button(page, 'Switch to Optimal').tap();
  await page.getByLabel('Lives').selectOption('7');
  await expect(page.getByText('Optimal: at most 6 mistakes.')).toBeVisible();

  await page.getByLabel('Word set').selectOption('nimi pu only');
  await expect(heading(page, '124 words')).toBeVisible();
  await button(page, 'Back to the standard rules').tap();
  await button(page, 'Forget them').tap();
  await link(page, 'Back').tap();
  await page.getByRole('radio', { name: /^Classic/ }).check();
  await page.getByText('More courses').tap();
  await page.getByRole('radio', { name: /^Essentials/ }).check();
  await link(page, 'Today').tap();
  await expect(button(page, /^Start .* \d+ new/)).toBeVisible();
  await button(page, /^Start/).tap();
  await page.locator('.stage').waitFor();
  if (await button(page, 'Skip').isVisible()) await button(page, 'Skip').tap();
  // The cards that were answered in Classic are not asked again.
  expect((await readPosition(page)).pattern).toBe('_i_i');
});

test('Why it works leads with the plainest result, and has the proof’s figures', async ({
  phone,
}) => {
  const page = await phone.open('explore/why');
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText(
    'The letter that most fitting words have always wins',
  );
  await expect(page.locator('main')).toContainText(
    /850,034.*787,167.*4 mistakes are enough.*3 are not.*any 3 of them/,
  );
});
