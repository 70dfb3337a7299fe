import { shipped } from '../shipped';
import {
  button,
  expect,
  expectNoScrolling,
  heading,
  link,
  readStore,
  ROUND_END,
  test,
} from './support/phone';
import { chooseGame, reachFirstWordCard, tapWord, typeRound, typeWord } from './support/typist';

const { cover } = shipped('kilordle.shortest');

test('a Kilordle round and the recital, offline', async ({ phone }) => {
  const page = await phone.openOfflineIfFull();
  await chooseGame(page, 'Kilordle');
  await reachFirstWordCard(page);
  await expect(heading(page, 'The first word')).toBeVisible();
  expect(await page.content()).not.toContain(cover[0]);
  await expectNoScrolling(page);
  await tapWord(page, 'crane');
  await expect(heading(page, `It was ${cover[0]}`)).toBeVisible();
  await typeRound(page, async () => {
    const at = Number((await page.locator('#board').textContent())!.match(/\d+/)) - 1;
    return cover.slice(at, at + ((await heading(page, /^Words/).isVisible()) ? 5 : 1));
  });
  await expect(heading(page, '9 of 30 words')).toBeVisible();

  await link(page, 'Explore').tap();
  await button(page, 'Recite them all').tap();
  await button(page, 'Continue').tap();
  for (const word of cover) await typeWord(page, word);
  await expect(heading(page, 'All 30 words')).toBeVisible();
  await button(page, 'Continue').tap();
  await expect(heading(page, ROUND_END)).toBeVisible();
  expect((await readStore(page, 'log')).at(-1)).toMatchObject({ outcome: 'right', guesses: cover });
});

test('the 30 words win 1,000 boards, offline and across a restart', async ({ phone }) => {
  phone.keepsData = true;
  let page = await phone.openOfflineIfFull();
  await chooseGame(page, 'Kilordle');
  await link(page, 'Play').tap();
  await button(page, /^New game/).tap();
  await expect(page.locator('#board')).toContainText('1,000 left');
  for (const word of [cover[0], ...cover.slice(0, 15)]) await typeWord(page, word);
  await expectNoScrolling(page);
  await expect
    .poll(async () => JSON.stringify(await readStore(page, 'local')))
    .toContain(cover[14]);

  page = await phone.restart('play');
  await link(page, /^Resume with \d+ boards left/).tap();
  await expect(page.locator('#board')).toContainText('16 of 1,005 guesses');
  for (const word of cover.slice(15)) await typeWord(page, word);
  await expect(heading(page, 'Won in 31 guesses')).toBeVisible();
  await link(page, 'Review').tap();
  await expect(heading(page, /covered nothing new/)).toBeVisible();
  await expect(page.getByRole('listitem').first()).toHaveText(cover[0]);
});

test('the proof and the local search work offline; highs loads on demand, and is kept', async ({
  phone,
}) => {
  // No length of search proves this finish, and an endless one would only take longer to say so.
  phone.site.solverTime = 'real';
  const page = await phone.openOffline();
  await chooseGame(page, 'Kilordle');
  await link(page, 'Explore').tap();
  await expect(heading(page, '120 of 125 pairs missing')).toBeVisible();
  await button(page, `Add ${cover[1]}`).tap();
  await expect(heading(page, '116 of 125 pairs missing')).toBeVisible();

  await link(page, 'The proof').tap();
  await expect(page.locator('.toned.right')).toHaveText([
    /12,947 words weighs more than 1/,
    /sum to 29.047, more than 29/,
    /30 words have every pair/,
  ]);

  await link(page, 'Your words').tap();
  await page.getByLabel('Words').fill('crane moist');
  await button(page, 'Add').tap();
  await expect(page.getByText(/^Not proven: at least/)).toBeVisible();
  await button(page, 'Run the exact solver').tap();
  await expect(page.getByRole('alert')).toContainText('It needs the network once.');
  await phone.serve();
  await button(page, 'Try again').tap();
  await expect(page.getByText('Proven shortest')).toBeVisible();

  await phone.stopServer();
  await page.reload();
  await expect(page.getByText('Proven shortest')).toBeVisible();
  await phone.open('explore/words/crane/moist/coast');
  await button(page, 'Run the exact solver').tap();
  await expect(page.getByText('Proven shortest')).toBeVisible();
});

test('a double tap on "Show the word" shows one word', async ({ phone }) => {
  const page = await phone.open();
  await chooseGame(page, 'Kilordle');
  await link(page, 'Explore').tap();
  await button(page, 'Recite them all').tap();
  await button(page, 'Continue').tap();
  await page.evaluate(`sessionStorage.pauses = 'real'`);
  await button(page, /^Show the word/).evaluate(async (control: HTMLElement) => {
    control.click();
    await new Promise(requestAnimationFrame);
    control.click();
  });
  await expect(page.locator('#board')).toContainText('word 2 of 30');
});
