import type { Page } from '@playwright/test';
import { packChallenge } from '../../src/games/hangman/play/challenge';
import { puzzleOn } from '../../src/games/hangman/play/puzzle';
import { seededRandom } from '../../src/random';
import { parseDay } from '../../src/training/days';
import { shipped } from '../shipped';
import { loseGame, readPosition, startGame } from './support/hangman-player';
import { inspector } from './support/inspect';
import { button, expect, heading, link, Phone, readStore, test, writeLocal } from './support/phone';

test('a phrase is lost to the cheater and reviewed, and the puzzle tried on two dates, offline', async ({
  phone,
}) => {
  const page = await phone.openOfflineIfFull('play');
  const inspect = await inspector(page);
  await button(page, 'A phrase').tap();
  await startGame(page, 'The opponent cheats');
  expect((await readPosition(page)).pattern).toMatch(/^_+ _+/);
  await inspect('phrase-game');
  await link(page, 'Close the game').tap();
  // Some phrases cannot be lost, however badly they are played.
  await writeLocal(page, 'game:hangman/toki-pona', {
    game: { id: 'a', opponent: 'cheater', word: 'jan ike', lives: 6, guesses: [] },
  });
  await page.reload();
  await link(page, /^Resume/).tap();
  await loseGame(page);
  await expect(heading(page, /^Lost: it was \w{3} \w{3}$/)).toBeVisible();
  await link(page, 'Review').tap();
  await expect(page.getByText(/There was no sure win to keep/)).toBeVisible();

  for (const [date, right] of [
    ['2027-01-01', true],
    ['2027-01-02', false],
  ] as const) {
    const { letter, ...position } = puzzleOn(shipped('toki-pona.puzzles'), parseDay(date));
    await page.clock.setFixedTime(`${date}T12:00`);
    await phone.open('puzzle');
    await page.reload();
    expect(await readPosition(page)).toEqual(position);
    await (
      right
        ? button(page, letter)
        : page.locator('.key[aria-disabled=false]', { hasNotText: letter }).first()
    ).tap();
    await page.getByRole('region', { name: 'Feedback' }).waitFor();
    await page.reload();
    await expect(
      heading(page, right ? /keeps the sure win$/ : /gives away the sure win$/),
    ).toBeVisible();
    if (right) await inspect('puzzle');
    await button(page, 'Share your result').tap();
    await expect(page.getByLabel('Your result')).toHaveValue(
      new RegExp(`${right ? 'Saved' : 'gave'}[^]*#/puzzle/${date}$`),
    );
  }
  await button(page, /^Play it out/).tap();
  await heading(page, 'Your guess').waitFor();
  await page.reload();
  await expect(heading(page, /gives away the sure win$/)).toBeVisible();
  await button(page, 'Share your result').tap();
  await expect(page.getByLabel('Your result')).toHaveJSProperty('scrollTop', 0);
  expect(
    (await readStore(page, 'log')).filter(({ game, card }) => !game && card !== 'game:cheater'),
  ).toEqual([]);
});

test('a challenge and its result go both ways between two phones, offline', async ({
  phone,
  browser,
}) => {
  const other = new Phone(browser);
  const pages = [await phone.openOfflineIfFull(), await other.openOfflineIfFull()];
  for (const [from, to, word, letters] of [
    [0, 1, 'jan pona', 'ejanpo'],
    [1, 0, 'soko', 'asok'],
  ] as const) {
    const [sender, friend] = [pages[from], pages[to]];
    const paste = async (page: Page, message: string) => {
      await page.goto(page.url().replace(/#.*/, '#/open'));
      await page.getByLabel('Link').fill(`Look: (${message}).`.replaceAll('\n', ' '));
      await button(page, 'Open').tap();
    };
    await sender.goto(sender.url().replace(/#.*/, '#/new-challenge'));
    await sender.getByLabel('Your word').fill(word);
    await button(sender, 'Use this word').tap();
    await paste(friend, await sender.getByLabel('Link', { exact: true }).inputValue());
    await button(friend, 'Copy link').waitFor();
    for (const letter of letters) await button(friend, letter).tap();
    await button(friend, 'Keep this game').tap();
    await expect(friend.getByText('Kept in Your games')).toBeVisible();
    await button(friend, 'Share your result').tap();
    const result = await friend.getByLabel('Your result').inputValue();
    expect(result).not.toMatch(/pona|soko/);
    await paste(sender, result);
    await expect(sender.getByText('They won with 1 mistake')).toBeVisible();
    await button(sender, 'See their game').tap();
    await expect(heading(sender, `It was ${word}`)).toBeVisible();
    await expect(sender.locator('.turns > li')).toHaveCount(letters.length);
  }
  await other.close();
  expect(other.problems).toEqual([]);
});

test('a challenge from a list that the friend lacks is played unjudged, and its text stays text', async ({
  phone,
}) => {
  const own = { name: '<img src=x onerror=alert(1)>', letters: 'añosl', version: '1' };
  const page = await phone.open(
    `challenge/${packChallenge({ list: 'own', word: 'año', lives: 6, own }, seededRandom(1))}`,
  );
  for (const letter of 'asño') await button(page, letter).tap();
  await expect(page.getByText(`lacks the word list "${own.name}"`)).toBeVisible();
  expect(await page.locator('img').count()).toBe(0);
});
