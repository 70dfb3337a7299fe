import { formatDay, localDay } from '../../src/training/days';
import { shippedCourse } from '../shipped';
import { longHistory } from '../training/long-history';
import {
  backupKnowing,
  chooseBackup,
  download,
  expectNoReminder,
  restore,
  restoreAsUnsaved,
} from './support/backups';
import { playStep, reachFirstCard } from './support/hangman-player';
import { button, expect, heading, link, readStore, test } from './support/phone';

const today = localDay(Date.now());

test('three years are restored on a first run, drawn, and exported again', async ({ phone }) => {
  const backup = longHistory(4000, 1095, today);
  const page = await phone.open();
  await link(page, 'Restore a backup').tap();
  await restore(page, backup);
  await phone.open('progress/all');
  await expect(
    heading(page, /than the week before|as the week before|^Too few answers/),
  ).toBeVisible();
  await expect(
    page.getByRole('list', { name: 'Missed in 100 cards' }).getByRole('listitem'),
  ).toHaveCount(13);
  await expect(page.getByText(/of 100 games so far/)).toBeVisible();
  await link(page, /Missed \d+ times/)
    .first()
    .tap();
  await link(page, 'Back').tap();
  await link(page, /^All \d+ of Trouble spots/).tap();
  await expect(page.getByText(/cards missed so far/)).toBeVisible();

  await phone.open('settings');
  expect(JSON.parse(await download(page, 'Download backup'))).toEqual(backup);
  expect((await download(page, 'Export history as CSV')).trim().split('\r\n')).toHaveLength(4001);
  expect((await download(page, 'Export course for Anki')).trim().split('\n')).toHaveLength(4 + 146);
});

test('a bad backup names its cause and changes nothing', async ({ phone }) => {
  const page = await phone.open('settings');
  const text = JSON.stringify(longHistory(50, 2, today));
  await chooseBackup(page, text.slice(0, -500));
  await expect(page.getByRole('alert')).toContainText('cut short');

  await chooseBackup(page, text);
  await expect(page.getByText('Merging will add 50 answers.')).toBeVisible();
  await button(page, 'Cancel').tap();
  expect(await readStore(page, 'log')).toEqual([]);
});

test('Today reminds when much is not backed up', async ({ phone }) => {
  const page = await phone.open();
  await phone.open('settings');
  const older = longHistory(300, 9, today - 1);
  await restoreAsUnsaved(page, older);
  await link(page, 'Today').tap();
  await button(page, 'remind me in a week').tap();
  await expect(link(page, 'Back them up')).toBeHidden();
  await expectNoReminder(page);
  await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await link(page, 'Play').tap();
  await link(page, 'Today').tap();
  await link(page, 'Back them up').tap();
  await download(page, 'Download backup');
  // An older backup must not bring the reminder back.
  await restore(page, { ...older, log: [{ ...older.log[0], id: 'oldest' }] });
  await link(page, 'Today').tap();
  await expectNoReminder(page);
});

test('a trouble spot has its history, and can be drilled', async ({ phone }) => {
  const page = await phone.open();
  await reachFirstCard(page);
  await button(page, 'w').tap();
  await button(page, 'Continue').tap();
  await phone.open('progress');
  await link(page, /w instead of i/).tap();
  await expect(page.getByRole('row').last()).toHaveText('todaywcostly');
  await page.goBack();
  await button(page, 'Drill these').tap();
  await expect(page.getByText('0 of 1 done')).toBeVisible();
  while (await playStep(page));
  await button(page, 'Continue').tap();
  await expect(heading(page, 'Trouble spots')).toBeVisible();
});

test('match day says what fits, sets the pace, and ends with a rehearsal', async ({ phone }) => {
  const page = await phone.open();
  await link(page, /^Match day/).tap();
  await page.getByLabel('Date').fill(formatDay(today + 4));
  await expect(
    page.getByText(
      'The Classic course does not fit well: it takes 82 new cards in about 3 days, 28 of them today.',
    ),
  ).toBeVisible();
  await expect(
    page.getByText(
      'The No words course fits: it takes 62 new cards in about 3 days, 31 of them today',
    ),
  ).toBeVisible();
  expect(await download(page, 'Download reminder')).toContain('RRULE:FREQ=DAILY;COUNT=5');
  await button(page, 'Switch to No words').tap();
  await link(page, 'Today').tap();
  await expect(button(page, /^Start .* 31 new/)).toBeVisible();

  const reviewed = backupKnowing(shippedCourse().cards);
  const now = Date.now() + 60_000;
  const settings = {
    'match:hangman/toki-pona': { value: formatDay(today + 1), changedAt: now },
    'course:hangman/toki-pona': { value: 'classic', changedAt: now },
  };
  await phone.open('settings');
  await restore(page, { ...reviewed, settings });
  await link(page, 'Today').tap();
  await link(page, 'Start the rehearsal').tap();
  await expect(heading(page, 'Your guess')).toBeVisible();
});
