import type { Page } from '@playwright/test';
import { nodeAt } from '../../src/games/wordle/tree';
import { shippedText, shippedTree } from '../shipped';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';
import {
  chooseGame,
  reachFirstWordCard,
  readRows,
  tapWord,
  typeRound,
  typeWord,
} from './support/typist';

const tree = shippedTree();
const courseWord = async (page: Page) => nodeAt(tree, await readRows(page))!.word;
const shown = (page: Page, text: string | RegExp) => page.locator('.round, .page').getByText(text);

test('a Wordle round, offline', async ({ phone }) => {
  const page = await phone.openOffline();
  await chooseGame(page, 'Wordle');
  await reachFirstWordCard(page);
  await expect(heading(page, "What's the opener?")).toBeVisible();
  expect(await page.content()).not.toContain('salet');

  await tapWord(page, 'sal');
  await expect(shown(page, 'too short')).toBeVisible();
  await tapWord(page, 'zz');
  await expect(shown(page, '“salzz” is not in the word list.')).toBeVisible();
  expect(await readStore(page, 'log')).toEqual([]);
  await button(page, 'Backspace').tap();
  await button(page, 'Backspace').tap();
  await tapWord(page, 'et');

  await expect(heading(page, "What's the next guess?")).toBeVisible();
  await expectNoScrolling(page);
  await typeWord(page, 'fuzzy');
  await expect(heading(page, /^fuzzy: costs more guesses/)).toBeVisible();
  await expect(shown(page, 'The course plays courd')).toBeVisible();
  await expectNoScrolling(page);
  await typeRound(page, async () => [await courseWord(page)]);

  // Eleven colourings were asked, and the first was missed.
  const secure = tree.children.slice(1, 11).flatMap(({ answers }) => answers).length;
  await expect(heading(page, `${secure} of 2,309 answers learned`)).toBeVisible();
  await link(page, 'Progress').tap();
  await expect(shown(page, 'fuzzy instead of courd')).toBeVisible();
  expect((await readStore(page, 'files')).map(({ text }) => text)).toContain(
    shippedText('wordle.salet.txt'),
  );
});

test('a word that is as good gets one more try', async ({ phone }) => {
  const page = await phone.open();
  await chooseGame(page, 'Wordle');
  const { rows, word, answers } = tree.children.find((node) => node.answers.length === 2)!;
  await phone.open(`explore/rows/salet-${rows[0].colours}`);
  await button(page, 'Drill this branch').tap();
  await button(page, 'Continue').tap();
  await typeWord(
    page,
    answers.find((other) => other !== word)!,
  );
  await expect(shown(page, /^As good with perfect play, but it leaves your course/)).toBeVisible();
  expect(await page.content()).not.toContain(word);
  await expect(button(page, /^Show the word/)).toBeVisible();
  await typeWord(page, word);
  await expect
    .poll(async () => (await readStore(page, 'log')).map(({ outcome }) => outcome))
    .toEqual(['off-course']);
});

test('a game and its review, offline and across a restart', async ({ phone }) => {
  phone.keepsData = true;
  let page = await phone.openOffline();
  await chooseGame(page, 'Wordle');
  await link(page, 'Play').tap();
  await button(page, /^New game/).tap();
  await typeWord(page, 'salxt');
  await expect(shown(page, 'not in the word list')).toBeVisible();
  await expectNoScrolling(page);
  expect(await readRows(page)).toEqual([]);
  await button(page, 'Backspace').tap();
  await button(page, 'Backspace').tap();
  await tapWord(page, 'et');
  await expect.poll(async () => JSON.stringify(await readStore(page, 'local'))).toContain('salet');

  page = await phone.restart('play');
  await link(page, 'Resume guess 2').tap();
  await button(page, 'Enter').waitFor();
  while (!(await heading(page, /^Won in/).isVisible()))
    await typeWord(page, await courseWord(page));
  const played = (await readRows(page)).length;
  await link(page, 'Review').tap();
  await expect(shown(page, 'salet: the best opener known')).toBeVisible();
  await expect(shown(page, ': a best guess')).toHaveCount(played - 1);
  expect(await readStore(page, 'log')).toMatchObject([{ mode: 'play', outcome: 'won' }]);

  await phone.open('play/elsewhere');
  await page.getByLabel('Guesses').fill('Batch, fuzzy jiffy match salet');
  await button(page, 'Review').tap();
  await expect(page.getByRole('alert')).toContainText('“salet” is not one of the 2,309 answers');
  await page.getByLabel('Answer').fill('watch');
  await button(page, 'Review').tap();
  await expect(shown(page, 'match: gives up the sure win in 6')).toBeVisible();
});

test('Explore walks the tree, takes any rows, and names a contradiction', async ({ phone }) => {
  const page = await phone.openOffline();
  await chooseGame(page, 'Wordle');
  await link(page, 'Explore').tap();
  await expect(heading(page, '221 answers left')).toBeVisible();
  await button(page, 'e, absent').tap();
  await button(page, 'The course plays drone').tap();
  await expect(button(page, /^The best tree plays/)).toBeVisible();
  await page.getByLabel('Any word').fill('sassy');
  await button(page, 'Add the row').tap();
  await expect(shown(page, 'The first is proven best.')).toBeVisible();
  await page.getByRole('group', { name: 'Row 3' }).getByRole('button', { name: /^a,/ }).tap();
  await expect(page.getByRole('alert')).toHaveText(
    /^Row 3 \(sassy\): no answer fits both it and row 1/,
  );
  await page.reload();
  await button(page, 'Remove row 3').tap();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('hard mode refuses a word that ignores a clue', async ({ phone }) => {
  const page = await phone.open();
  await chooseGame(page, 'Wordle');
  await phone.open('courses');
  await page.getByRole('radio', { name: /^Hard second guesses/ }).check();
  await phone.open('explore/rows/salet-20000');
  await button(page, 'Drill this branch').tap();
  await button(page, 'Continue').tap();
  await typeWord(page, 'crony');
  await expect(shown(page, 'Hard mode: letter 1 must be s.')).toBeVisible();

  await phone.open('play');
  await button(page, /^New game/).tap();
  await phone.open('courses');
  await page.getByRole('radio', { name: /^Second guesses/ }).check();
  await phone.open('play/game');
  await expect(shown(page, 'Wordle, hard mode')).toBeVisible();
});

test('the search for an opener can be cancelled', async ({ phone }) => {
  phone.site.solverTime = 'none';
  const release = phone.site.hold(/wordle.worker/);
  const page = await phone.open();
  await chooseGame(page, 'Wordle');
  await reachFirstWordCard(page);
  await typeWord(page, 'fuzzy');
  await button(page, 'Cancel').tap();
  await expect(button(page, 'Continue')).toBeVisible();
  release();
  await button(page, 'Try again').tap();
  await expect(heading(page, /^fuzzy: /)).toBeVisible();
  expect(await readStore(page, 'log')).toHaveLength(1);
});

test('a link offers to switch only to a deck that exists', async ({ phone }) => {
  const page = await phone.open('?deck=wordle/classic.');
  await expect(page.getByText('not on this device')).toBeVisible();
  await expect(button(page, 'Switch to it')).toBeHidden();
  await phone.open('?deck=wordle/classic');
  await button(page, 'Switch to it').tap();
  await expect(heading(page, '0 of 2,309 answers learned')).toBeVisible();
});
