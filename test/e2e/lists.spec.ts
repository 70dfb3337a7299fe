import { positionKey } from '../../src/games/hangman/rules/position';
import { planStrategy } from '../../src/games/hangman/strategies/plan-strategy';
import { shippedList } from '../shipped';
import { download } from './support/backups';
import { finishRound, knowledgeOf, playStep, reachFirstCard } from './support/hangman-player';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';

const MARKUP = '<img src=x onerror=alert(1)>';
const SPANISH = 'año ajo ave mar pan sal sol sur baño caña leña niña niño piña paño'.split(' ');

test('a pasted Spanish list is solved, drilled, edited and deleted', async ({ phone }) => {
  const page = await phone.openOffline('courses');
  await link(page, /^Add a word list/).tap();
  await page.getByLabel('Name').fill(`=${MARKUP}`);
  await page
    .getByLabel('Words', { exact: true })
    .fill(
      `${SPANISH.map((word) => `${word.toUpperCase()} – ${MARKUP}`).join('\n')}\noso polar – bear`,
    );
  await expect(heading(page, /^15 words/)).toBeVisible();
  await expect(page.getByText('Skipped 1 phrase: oso polar')).toBeVisible();
  await button(page, 'Save and solve').tap();

  await reachFirstCard(page);
  await expect(button(page, 'ñ')).toBeVisible();
  const { steps } = planStrategy('optimal', [...SPANISH].sort(), { lives: 6 });
  const knowledge = {
    words: SPANISH,
    letters: new Map(steps.map((step) => [positionKey(step), step.letter])),
  };
  await finishRound(page, knowledge);
  await expect(heading(page, '15 of 15 words learned')).toBeVisible();

  await link(page, /hangman · Optimal course/).tap();
  await link(page, /^Edit/).tap();
  const box = page.getByLabel('Words', { exact: true });
  await box.fill(`${await box.inputValue()}mañana\n`);
  await expect(heading(page, /^16 words/)).toBeVisible();
  await button(page, 'Save and solve').tap();
  await expect(heading(page, '15 of 16 words learned')).toBeVisible();

  await button(page, /^Start/).tap();
  await playStep(page, { ...knowledge, words: ['mañana'] });
  await phone.open('play');
  await button(page, /^Honest/).tap();
  await phone.open('settings');
  expect(JSON.parse(await download(page, 'Download backup')).lists).toMatchObject([
    { name: `=${MARKUP}`, glosses: { año: MARKUP } },
  ]);
  expect(await download(page, 'Export history as CSV')).toContain(`"'=${MARKUP}"`);
  await expect(button(page, `Reset =${MARKUP} hangman`)).toBeVisible();
  expect(await page.locator('img').count()).toBe(0);

  await phone.open('courses');
  await link(page, /^Edit/).tap();
  await button(page, 'Delete this list').tap();
  await button(page, 'Delete').tap();
  await expect(heading(page, 'toki pona hangman')).toBeVisible();
  expect(await readStore(page, 'lists')).toMatchObject([{ deleted: true, words: [] }]);
});

test('a meaning with markup is shown as text', async ({ phone }) => {
  const page = await phone.open('lists');
  await page.getByLabel('Pick a file').setInputFiles({
    name: 'one.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`meaning,word\n${MARKUP},ñu`),
  });
  await expect(page.getByLabel('Column')).toHaveValue('2');
  await page.getByLabel('Column').focus();
  await page.getByLabel('Column').selectOption('all');
  await page.getByLabel('Column').selectOption('2');
  await expect(button(page, 'Save and solve')).toBeEnabled();
  await expect(page.getByLabel('Column')).toBeFocused();
  await button(page, 'Save and solve').tap();
  await button(page, /^Start/).tap();
  await button(page, /^Hint/).tap();
  await expect(page.getByText(`It means ${MARKUP}`)).toBeVisible();
});

test('solving shows progress, can be cancelled, and is done only once', async ({ phone }) => {
  const page = await phone.open('lists');
  const buffer = Buffer.from(
    shippedList('everyday-english')
      .words.filter(({ length }) => length < 5)
      .join('\n'),
  );
  await page
    .getByLabel('Pick a file')
    .setInputFiles({ name: 'short.txt', mimeType: 'text/plain', buffer });
  const release = phone.site.hold(/hangman.worker/);
  await button(page, 'Save and solve').tap();
  await link(page, 'Choose another game or course').tap();
  await expect(button(page, /^Wordle/)).toBeVisible();
  await button(page, 'Cancel').tap();
  release();
  await link(page, 'Today').tap();
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes('hangman')))
    .toEqual([]);
  await button(page, 'Try again').tap();
  await expect(page.getByText('No sure win exists with 6 lives; 12 would be enough.')).toBeVisible({
    timeout: 60_000,
  });
  await page.reload();
  await expect(button(page, /^Start/)).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test('Everyday English is drilled, played, explored and printed offline', async ({ phone }) => {
  const page = await phone.openOffline('courses');
  await button(page, /^Everyday English/).tap();
  await expect(heading(page, '0 of 10,901 words learned')).toBeVisible();
  await reachFirstCard(page);
  await expect(page.locator('.key')).toHaveCount(26);
  await expectNoScrolling(page);
  await playStep(page, knowledgeOf('optimal', 'everyday-english'));
  await button(page, 'q').tap();
  await button(page, 'Why?').tap();
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText(
    /11 mistakes.*12 mistakes/,
  );
  await expectNoScrolling(page);

  await phone.open('play');
  await button(page, /^Cheater/).tap();
  await button(page, 'q').tap();
  await expect(page.getByText('missed: q')).toBeVisible();
  await phone.open('explore/position/_ight');
  await expect(page.locator('.figures')).toContainText('worst case');
  await phone.open('explore/sheet');
  await expect(heading(page, '17 letters')).toBeVisible();
  expect((await page.pdf()).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);

  await phone.open('courses');
  await button(page, /^Webster/).tap();
  await phone.open('explore/compare');
  await expect(page.getByRole('row', { name: /^13 8 f 6 / })).toBeVisible({ timeout: 60_000 });
});
