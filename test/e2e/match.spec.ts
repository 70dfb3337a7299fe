import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { formatDay, localDay } from '../../src/training/days';
import { nameDay } from '../../src/ui/components/dates';
import { shippedCourse } from '../shipped';
import { answerOn } from '../training/learner';
import { restore } from './support/backups';
import { finishRound, followLesson, playStep, winGames } from './support/hangman-player';
import { inspector } from './support/inspect';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';

test('a match is set a week ahead, and seen through its eve, its day and the day after, offline', async ({
  phone,
}) => {
  const today = localDay(Date.now());
  const { cards } = shippedCourse();
  const page = await phone.openOffline('settings');
  const inspect = await inspector(page);
  const goTo = async (days: number) => {
    await page.clock.setFixedTime(Date.now() + days * 86_400_000);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await link(page, 'Today').tap();
  };
  const known = cards
    .filter(({ lesson }) => lesson !== 'last-resort')
    .map(({ id, asks }, order) => ({
      ...answerOn(today - 1, id, 'good', { outcome: 'known', named: asks }),
      order,
    }));
  await restore(page, { ...EMPTY_BACKUP, log: known });
  await link(page, 'Today').tap();
  await link(page, /^Match day/).tap();
  await page.getByLabel('Date').fill(formatDay(today + 7));
  await expect(link(page, 'Agree 6 lives · 137 words · no phrases')).toBeVisible();
  await link(page, 'Today').tap();
  await button(page, /^Start .* \d new/).tap();
  await expectNoScrolling(page);
  await inspect('resort-lesson');
  await followLesson(page);
  await inspect('resort-summing');
  for (let step = 0; step < 3; step++) await playStep(page);
  await button(page, 'e').tap();
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText(
    /e cannot stand there.*Beside a vowel/,
  );
  await inspect('resort-card');
  await finishRound(page);

  // The eve's round is in the backup, as test/training plays it.
  await phone.open('settings');
  const reviewed = cards.map(({ id, asks = [] }, index) => {
    const forgets = ['selo', 'mije', 'nena'].find((word) => asks.includes(word));
    const answer = forgets
      ? answerOn(today + 6, id, 'again', { named: [], target: forgets, shelved: true })
      : answerOn(today + 6, id, 'good');
    return { ...answer, order: Date.now() + index };
  });
  await restore(page, { ...EMPTY_BACKUP, log: reviewed });
  await goTo(6);
  await expect(page.getByText(/^The match is tomorrow/)).toBeVisible();
  await expect(link(page, 'Match day tomorrow')).toBeVisible();
  await link(page, 'Start the rehearsal').tap();
  await winGames(page, 2);
  await page.reload();
  await winGames(page, 3);
  await expect(heading(page, 'You won 5 of 5')).toBeVisible();
  await inspect('rehearsal-result');
  await button(page, 'Continue').tap();

  await expect(button(page, /^Keep going/)).toBeVisible();

  await goTo(7);
  await link(page, /^Pocket card/).tap();
  await expect(page.locator('main')).toContainText(
    /a u i e o · k m p t s l j n w.*Skip what.*selo.*Pick for your friend wawa, mama, pipi/,
  );
  await expect(page.locator('.pocket-rows')).toBeInViewport({ ratio: 1 });
  await inspect('pocket-card');
  expect((await page.pdf()).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);

  await goTo(8);
  await link(page, /How did it go\?$/).tap();
  for (const [word, keys] of [
    ['majuna', ['It was majuna all the same', ...'aeinumj']],
    ['suli', [...'aeok', 'Then I lost']],
  ]) {
    await link(page, /^Add a/).tap();
    await page.getByLabel('The word').fill(word);
    for (const name of ['Use this word', ...keys, 'Keep this game']) await button(page, name).tap();
  }
  await expect(link(page, /^suli · lost/)).toContainText(nameDay(today + 7, today + 8));
  await inspect('after-match');
  await link(page, /^majuna · won with 2/).tap();
  await expect(page.locator('.turns > li')).toHaveCount(3);
  await inspect('review-unlisted');
  await button(page, 'Add majuna to the house rules').tap();
  await expect
    .poll(async () => JSON.stringify(await readStore(page, 'settings')))
    .toContain('"added":["majuna"]');
  await link(page, 'Back').tap();
  await button(page, 'Set the next match').tap();
  await expect(page.getByLabel('Date')).toBeEmpty();
});
