import { COURSE_IDS } from '../../src/games/hangman/strategies/strategy';
import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { shippedCourse } from '../shipped';
import { backupKnowing, restore } from './support/backups';
import { guessOnCourse, readPosition } from './support/hangman-player';
import { inspector } from './support/inspect';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';

const { cards, sheet } = shippedCourse();
const LETTERS = sheet!.map((id) => id.at(-1)).join('');

test('offline, the sheet is left half-way and resumed, and a won game that left the course brings its card back', async ({
  phone,
}) => {
  const page = await phone.openOffline('settings');
  const inspect = await inspector(page);
  await restore(page, backupKnowing(cards));
  await link(page, 'Explore').tap();
  await button(page, /^Your sheet, from memory/).tap();
  await heading(page, 'Your sheet, from memory').waitFor();
  // Faster than answers are saved.
  await page.keyboard.type(`${LETTERS.slice(0, 13)}l`);
  await expect(page.getByText('Your course plays k, not l.')).toBeVisible();
  await inspect('sheet');
  await expectNoScrolling(page);
  await page.keyboard.type(LETTERS.slice(13, 20));
  await expect(page.getByText('Row 8 of 25')).toBeVisible();

  await page.reload();
  await link(page, 'Close the round').tap();
  await link(page, 'Explore').tap();
  await button(page, /Resume: 26 to go/).tap();
  await heading(page, 'Your sheet, from memory').waitFor();
  await page.keyboard.type(LETTERS.slice(20));
  await heading(page, "What's the next guess?").waitFor();
  await button(page, 'k').tap();
  await expect(page.locator('.figures')).toContainText('44/45');
  const logged = (await readStore(page, 'log')).slice(cards.length).map(({ card }) => card);
  expect(logged).toEqual([...sheet!, sheet![13]]);

  // A fixed deal, whose first word is won even after a wasted guess.
  await page.evaluate('Math.random = () => 0.5');
  await phone.open('play/rehearsal');
  const { pattern } = await readPosition(page);
  await button(page, 'e').tap();
  while (!(await button(page, 'Continue').isVisible())) await guessOnCourse(page);
  await expect(page.getByLabel('Feedback')).toContainText(
    /^Won with.*You left your course at .*not e\./,
  );
  await inspect('game-result');
  await link(page, 'Review').tap();
  await expect(page.locator('.turns > li').first()).toContainText(/^1.*Your course plays/);
  await link(page, 'Today').tap();
  await button(page, /^Start .* review/).tap();
  await heading(page, "What's the next guess?").waitFor();
  expect(await readPosition(page)).toEqual({ pattern, missed: '' });
});

test('each course’s pocket card prints on one page, with its words or with no letters', async ({
  phone,
}) => {
  const page = await phone.open('settings');
  const pagesOf = async (format) =>
    (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g)!.length;
  await restore(page, {
    ...EMPTY_BACKUP,
    log: backupKnowing(cards).log.map((entry) => ({
      ...entry,
      named: entry.named && [],
      target: entry.named?.[0] ?? null,
    })),
  });
  for (const id of COURSE_IDS) {
    await phone.open('courses');
    if (id === 'essentials') await page.getByText('More courses').tap();
    await page.getByRole('radio', { name: new RegExp(`^${id.replace('-', ' ')}`, 'i') }).check();
    await phone.open('explore/sheet');
    await expect(link(page, 'Pick for your friend wawa, mama, pipi')).toBeVisible();
    if (id === 'classic') await expect(page.locator('.pocket-rows li')).toHaveCount(25);
    await expect(heading(page, 'Key words that slip')).toHaveCount(Number(id !== 'no-words'));
    await page.getByLabel('With the words', { exact: true }).check();
    const pages = [await pagesOf('Letter')];
    await page.getByLabel('Leave the letters blank').check();
    await expect(page.locator('.letters')).toHaveCount(0);
    expect([...pages, await pagesOf('A4')], id).toEqual([1, 1]);
  }
});
