import { range } from '../../src/collections';
import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { calendarDay } from '../../src/training/calendar';
import { formatDay } from '../../src/training/days';
import { nameDay } from '../../src/ui/components/dates';
import { shippedLists } from '../shipped';
import { answerOn } from '../training/learner';
import { restore } from './support/backups';
import { inspector } from './support/inspect';
import { button, expect, heading, link, test } from './support/phone';
import { chooseGame, typeWord } from './support/typist';

test('two weeks of games, some late and one corrected, outlast newer lists with the same trend, offline', async ({
  phone,
}) => {
  const today = calendarDay(Date.now());
  const page = await phone.openOffline('settings');
  const inspect = await inspector(page);
  // As a release kept them, with no date and no grade. The first week wastes a turn in each game.
  const log = range(12).map((index) => {
    const guesses = index < 7 ? ['salet', 'courd', 'courd', 'nymph'] : ['salet', 'courd', 'nymph'];
    const game = {
      deck: 'wordle/classic',
      course: 'second',
      mode: 'play',
      outcome: 'won',
      guesses,
      target: 'nymph',
    };
    return { ...answerOn(today - 13 + index, 'game:elsewhere', 'good', game), order: index + 1 };
  });
  await restore(page, { ...EMPTY_BACKUP, log });
  await link(page, 'Today').tap();
  await chooseGame(page, 'Wordle');
  await expect(link(page, /^Match day/)).toBeHidden();

  for (const [word, ago] of [
    ['saletcourdnymph', 0],
    ['saletmummycourdnymph', 1],
  ] as const) {
    await link(page, "Review today's game").tap();
    await typeWord(page, word);
    await page.getByLabel('Date').fill(formatDay(today - ago));
    await page.getByLabel('Hard mode').setChecked(ago === 1);
    await button(page, 'Review').tap();
    if (ago === 1) {
      await expect(page.getByRole('dialog')).toContainText('Guess 3 breaks its mode');
      await button(page, 'Keep it').tap();
      await expect(page.getByText('courd: not allowed')).toBeVisible();
    }
    await page.locator('.whole-game').waitFor();
    if (ago === 0) await link(page, 'Today').tap();
  }
  await link(page, 'Correct it').tap();
  await expect(page.getByLabel('Date')).toHaveValue(formatDay(today - 1));
  await inspect('wordle-correct');
  for (let letter = 0; letter < 10; letter++) await button(page, 'Backspace').tap();
  await page.keyboard.type('nymph');
  await page.getByLabel('Hard mode').uncheck();
  await button(page, 'Review').tap();
  await expect(page.getByText(`Won in 3 guesses · ${nameDay(today - 1, today)}`)).toBeVisible();

  await link(page, 'Today').tap();
  await expect(heading(page, 'Closer to best play')).toBeVisible();
  await expect(link(page, /today 0\.00 guesses behind best play/)).toBeVisible();
  await inspect('wordle-today-games');
  const trend = page.getByRole('region', { name: 'Against best play' });
  const before = await trend.textContent();

  await link(page, /^Wordle · /).tap();
  await link(page, 'Add newer Wordle lists').tap();
  await page
    .getByLabel('Answers', { exact: true })
    .fill([...shippedLists().answers.slice(0, 200), 'guano', 'nymph'].join('\n'));
  await button(page, 'Save').tap();
  await expect(link(page, /^Newer Wordle/)).toBeVisible();
  await expect(heading(page, 'Closer to best play')).toBeVisible();
  await link(page, /^Newer Wordle/).tap();
  await page.getByLabel('Word lists').selectOption('The app’s own');
  await link(page, 'Progress').tap();
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Closer to best play');
  await expect(trend).toHaveText(before);
  await phone.open('play/games');
  await expect(page.locator('main li')).toHaveCount(14);
});
