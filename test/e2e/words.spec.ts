import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { localDay } from '../../src/training/days';
import { shippedCourse } from '../shipped';
import { answerOn } from '../training/learner';
import { restore } from './support/backups';
import { fillIn, playStep, readPosition } from './support/hangman-player';
import { button, expect, expectNoScrolling, heading, link, readStore, test } from './support/phone';

test('a word left out, a word lesson and the game are each left half-way and resumed, offline', async ({
  phone,
}) => {
  const { cards } = shippedCourse();
  const [known, fresh] = ['words:_i=li,mi,ni,pi', 'words:_o=jo,ko'].map((id) =>
    cards.find((card) => card.id === id)!,
  );
  const today = localDay(Date.now());
  const log = cards
    .filter((card) => card !== fresh)
    .map(({ id, asks }, order) => ({
      ...answerOn(today - (id === known.id ? 6 : 1), id, 'good', {
        named: asks,
        outcome: id === known.id ? 'right' : 'known',
      }),
      order,
    }));
  const page = await phone.openOffline('settings');
  await restore(page, {
    ...EMPTY_BACKUP,
    log,
    settings: { newPerDay: { value: 100, changedAt: 1 } },
  });
  const comeBack = async (leave: () => Promise<unknown>) => {
    await leave();
    await button(page, /^Start/).tap();
  };

  await comeBack(() => link(page, 'Today').tap());
  await fillIn(page, 'li', 'mi');
  await comeBack(() => page.goBack());
  await fillIn(page, 'ni');
  await expect(page.getByRole('list', { name: 'Words found' }).getByRole('listitem')).toHaveCount(
    3,
  );
  await expect(page.locator('.told')).toBeEmpty();
  await button(page, "That's all").tap();
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText(/^You left out.*pi/);
  await button(page, 'Continue').tap();

  await expect(page.getByText('2 words fit')).toBeVisible();
  await fillIn(page, 'jo');
  await button(page, 'Teach me').tap();
  await button(page, /^From Cantonese gou/).tap();
  await page.getByLabel('Your hook').fill('*cocoa* <b>powder');
  await button(page, 'Done').tap();
  await button(page, 'k').tap();
  await comeBack(() => link(page, 'Close the round').tap());
  await expect(button(page, /^\*cocoa\* <b>powder/)).toBeVisible();
  await expectNoScrolling(page);
  await playStep(page);

  for (const word of ['pi', 'ko']) {
    await expect(page.getByRole('list', { name: 'Words found' })).toContainText(
      word === 'pi' ? 'li' : 'jo',
    );
    await fillIn(page, word);
  }
  await heading(page, 'Today’s game').waitFor();
  const opening = await readPosition(page);
  await button(page, 'w').tap();
  await expect.poll(async () => JSON.stringify(await readStore(page, 'local'))).toContain('["w"]');
  await page.reload();
  expect(await readPosition(page)).toEqual({ ...opening, missed: 'w' });
  await playStep(page);
  await expect(heading(page, '1 more word known 1 taught')).toBeVisible();
  await expect(page.locator('.figures')).toContainText('right first time0/1');
  await expectNoScrolling(page);
});
