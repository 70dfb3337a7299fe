import type { Page } from '@playwright/test';
import { growTree, nodeAt, parsePaths } from '../../src/games/wordle/tree';
import { shippedText, shippedTree } from '../shipped';
import { download } from './support/backups';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';
import {
  chooseGame,
  openOwnList,
  reachFirstWordCard,
  readRows,
  tapWord,
  typeRound,
  typeWord,
} from './support/typist';

const tree = shippedTree();
const listed = new Set(tree.answers);
const everyday = growTree(parsePaths(shippedText('wordle.salet-everyday.txt')));
const courseWord = async (page: Page, root = tree) => nodeAt(root, await readRows(page))!.word;

async function chooseShortest(page: Page) {
  await chooseGame(page, 'Wordle');
  await link(page, / · .*course$/).tap();
  await page.getByRole('radio', { name: /^Second guesses/ }).check();
  await link(page, 'Today').tap();
}
const shown = (page: Page, text: string | RegExp) => page.locator('.round, .page').getByText(text);

test('a Wordle round, offline', async ({ phone }) => {
  const page = await phone.openOfflineIfFull();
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
  await expect(shown(page, 'The course plays round')).toBeVisible();
  await expectNoScrolling(page);
  await typeRound(page, async () => [await courseWord(page, everyday)]);

  // The opener and eleven colourings were asked, and the first colouring was missed.
  await expect(heading(page, /^11 of \d+ positions$/)).toBeVisible();
  await link(page, 'Progress').tap();
  await expect(shown(page, 'fuzzy instead of round')).toBeVisible();
  expect((await readStore(page, 'files')).map(({ text }) => text)).toContain(
    shippedText('wordle.salet.txt'),
  );
});

test('a word that is as good gets one more try', async ({ phone }) => {
  const page = await phone.open();
  await chooseShortest(page);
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
  let page = await phone.openOfflineIfFull();
  await chooseShortest(page);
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
  await expect(
    shown(page, /^No better guess was found at any turn, (and )?your colours were/),
  ).toBeVisible();
  expect(await readStore(page, 'log')).toMatchObject([{ mode: 'play', outcome: 'won' }]);

  await phone.open('play/elsewhere');
  await button(page, 'Enter').waitFor();
  await page.keyboard.type('stare batch jiffy catch sal');
  await button(page, 'Review').tap();
  await expect(shown(page, '“sal” is too short')).toBeVisible();
  await page.keyboard.type('et');
  await button(page, 'Guess 4: catch').tap();
  await page.keyboard.type('match');
  await button(page, 'The answer was another word').tap();
  await page.keyboard.type('watch');
  await expectNoScrolling(page);
  await button(page, 'Review').tap();
  await expect(shown(page, 'match: a blunder')).toBeVisible();
  await expect(shown(page, /^Guess 4 gave up the sure win/)).toBeVisible();
  expect(await page.locator('.page').textContent()).not.toMatch(/\d\.\d{3}|7\.00/);
});

test('a course for crane is solved offline, learned, and there after a restart', async ({
  phone,
}) => {
  phone.keepsData = true;
  let page = await phone.openOfflineIfFull();
  await chooseGame(page, 'Wordle');
  await link(page, / · .*course$/).tap();
  await link(page, /^Your own opener/).tap();
  await page.getByLabel('Opener').fill('Crane ');
  await expect(page.getByLabel('Everyday words')).toBeChecked();
  await button(page, 'Solve').tap();
  await expect(heading(page, 'crane: 3.45 guesses a game')).toBeVisible();
  await expect(page.getByRole('region', { name: 'How it compares' })).toContainText(
    /Everyday words take one extra guess every 4\d games.*Against salet.*3\.42.*not proven/,
  );
  await button(page, 'Learn this course').tap();
  await reachFirstWordCard(page);
  const { text } = (await readStore(page, 'files')).find(
    ({ text }) =>
      String(text).startsWith('"crane,') &&
      parsePaths(JSON.parse(text))
        .flat()
        .every((word) => listed.has(word)),
  );
  const crane = growTree(parsePaths(JSON.parse(text)));
  await typeRound(page, async () => [nodeAt(crane, await readRows(page))!.word]);
  const learned = await heading(page, /^[1-9]\d* of \d+ positions$/).textContent();

  page = await phone.restart();
  await expect(link(page, 'Wordle · crane: second guesses course')).toBeVisible();
  await expect(heading(page, learned)).toBeVisible();
  expect(page.workers()).toEqual([]);

  await link(page, / · .*course$/).tap();
  await page.getByLabel('Learn the whole tree').check();
  await expect(page.getByRole('radio', { name: /^crane/ })).toHaveCount(1);
  await link(page, 'Name or remove crane').tap();
  await page.getByLabel('Name').fill('Mornings');
  await link(page, 'Today').tap();
  await link(page, 'Wordle · Mornings course').tap();
  await link(page, 'Name or remove crane').tap();
  await button(page, 'Remove this course').tap();
  await button(page, 'Remove').tap();
  await expect(page.getByRole('radio').first()).toBeChecked();
  await expect(page.getByRole('radio').first()).toHaveAccessibleName(
    /^Everyday.*costs 0\.0\d guesses a game/,
  );
  await expect(page.getByRole('radio')).toHaveCount(5);
});

test("today's game is reviewed offline, though its words are not listed", async ({ phone }) => {
  phone.site.solverTime = 'none';
  const page = await phone.openOfflineIfFull();
  await chooseGame(page, 'Wordle');
  await phone.open('play/elsewhere');
  await typeWord(page, 'crane');
  await expect(button(page, 'Guess 2: empty')).toHaveAttribute('aria-current', 'true');
  await typeWord(page, 'guano');
  await button(page, 'Review').tap();
  await expect(
    shown(page, '“guano” is not among the 2,309 listed answers, so every allowed word counts'),
  ).toBeVisible();
  await expect(shown(page, /^guano: .*the answer$/)).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await phone.open('play/elsewhere');
  await expect(button(page, 'Guess 1: empty')).toBeVisible();
  await typeWord(page, 'tarseemoji');
  await button(page, 'Review').tap();
  await expect(shown(page, "“tarse” is not in the app's word list")).toBeVisible();
  await expect(page.locator('.turn .toned')).toHaveCount(2);

  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await phone.open('play/elsewhere');
  await typeWord(page, 'saletcourdnymph');
  await page.getByLabel('Hard mode').check();
  await button(page, 'Review').tap();
  await expect(shown(page, 'Won in 3 guesses · hard mode')).toBeVisible();
  await phone.open('play/games');
  await page.reload();
  await expect(page.locator('main li')).toHaveText([
    /^nymph · won in 3Played elsewhere · today/,
    /^emoji/,
    /^guano/,
  ]);
  await link(page, 'Progress').tap();
  await expect(shown(page, 'won in 2: 2 games')).toBeAttached();

  await phone.open('explore/rows/guans-22220');
  await expect(shown(page, 'None of the 2,309 listed answers fits')).toBeVisible();
  await expect(button(page, /^guano/)).toBeVisible();
});

test('lists of your own get a course, a game and a place in the backup', async ({ phone }) => {
  const page = await phone.open('courses');
  await openOwnList(page, /^Add newer Wordle lists/);
  await page.getByLabel('Name').fill('New');
  await page.getByLabel('Answers', { exact: true }).fill('guano\ncat');
  await expect(page.getByText('Skipped 1 word, not five letters from a to z: cat')).toBeVisible();
  await button(page, 'Save').tap();
  await expect(page.getByRole('alert')).toContainText('at least two answers');
  await page.getByLabel('Answers', { exact: true }).fill('guano\nsnafu\nbalsa\nemoji');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.getByLabel('Allowed guesses', { exact: true }).fill('tarse\nsalet');
  await expect(heading(page, '4 words')).toBeVisible();
  await button(page, 'Save').tap();
  await expect(heading(page, /^0 of \d positions?$/)).toBeVisible();
  await link(page, 'Play').tap();
  await button(page, /^New game/).tap();
  for (const word of ['tarse', 'guano', 'snafu', 'balsa', 'emoji'])
    if (!(await link(page, 'Review').isVisible())) await typeWord(page, word);
  await link(page, 'Review').tap();
  await expect(shown(page, /any answer would have left as many/)).toBeVisible();
  await phone.open('settings');
  expect(JSON.parse(await download(page, 'Download backup')).lists).toMatchObject([
    { name: 'New', words: ['balsa', 'emoji', 'guano', 'snafu'], guesses: ['salet', 'tarse'] },
  ]);
});

test('Explore walks the tree, takes any rows, and names a contradiction', async ({ phone }) => {
  const page = await phone.open();
  await chooseShortest(page);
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
    /^Row 3 \(sassy\): no word fits both it and row 1/,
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
  const page = await phone.open('?deck=hangman/absent');
  await expect(page.getByText('not on this device')).toBeVisible();
  await expect(button(page, 'Switch to it')).toBeHidden();
  // A release made a deck of each newer list.
  await phone.open('?deck=wordle/newer.');
  await button(page, 'Switch to it').tap();
  await expect(heading(page, /^0 of \d+ positions$/)).toBeVisible();
});
