import type { Page } from '@playwright/test';
import { nextResort } from '../../../src/games/hangman/rules/can-stand';
import {
  fittingWords,
  guessedLetters,
  makePosition,
  positionKey,
} from '../../../src/games/hangman/rules/position';
import { lastResortOf } from '../../../src/games/hangman/rules/word-list';
import { isJoiner } from '../../../src/words/spelling/letters';
import { shippedList, shippedStrategy } from '../../shipped';
import { button, expect, heading, Phone, ROUND_END } from './phone';

export interface Knowledge {
  words: string[];
  letters: Map<string, string>;
  glosses?: Record<string, string>;
  resort?: ReturnType<typeof lastResortOf>;
}

export function knowledgeOf(course = 'classic', list = 'toki-pona'): Knowledge {
  const { steps } = shippedStrategy(list, course);
  return {
    ...shippedList(list),
    resort: lastResortOf({ list: shippedList(list), id: course }),
    ...(course === 'no-words' && { words: [] }),
    letters: new Map(steps.map((step) => [positionKey(step), step.letter])),
  };
}

/** The position, as a person reads it off the screen. */
export async function readPosition(page: Page) {
  const board = page.locator('#board');
  await board.waitFor();
  const { pattern, missed } = await board.evaluate((element) => ({
    pattern: [...element.querySelectorAll('.tiles')]
      .map((word) => [...word.children].map((tile) => tile.textContent || '_').join(''))
      .join(' '),
    missed: [...element.querySelectorAll('.misses s')].map((miss) => miss.textContent).join(''),
  }));
  return makePosition(pattern, missed);
}

export async function fittingLetter(page: Page, words: string[]) {
  const position = await readPosition(page);
  const guessed = guessedLetters(position);
  return [...fittingWords(words, position)[0]].find(
    (letter) => !guessed.has(letter) && !isJoiner(letter),
  )!;
}

async function guess(page: Page, letter: string) {
  await button(page, letter).tap();
  await expect(page.locator('.key[aria-disabled=false]', { hasText: letter })).toHaveCount(0);
}

/** The course's letter, or past its end any letter of a word that fits, or with no words the rows. */
export async function guessOnCourse(page: Page, { words, letters, resort } = knowledgeOf()) {
  const position = await readPosition(page);
  const letter =
    letters.get(positionKey(position)) ??
    (words.length > 0
      ? await fittingLetter(page, words)
      : nextResort(resort.order, position, resort.shape));
  await guess(page, letter);
}

async function playOut(page: Page, knowledge: Knowledge) {
  const next = button(page, 'Continue');
  while (!(await next.isVisible())) await guessOnCourse(page, knowledge);
  await next.tap();
}

/** In the page. Playwright's own keyboard has no key for a letter such as ñ. */
function pressKeys(keys: string[]) {
  keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })));
}

/** Types the letters that words have in the blanks of a word card. */
export async function fillIn(page: Page, ...words: string[]) {
  const { pattern } = await readPosition(page);
  await page.evaluate(
    pressKeys,
    words.flatMap((word) => [...word].filter((_, place) => pattern[place] === '_')),
  );
}

export async function wordsThatFit(page: Page, words = knowledgeOf().words) {
  return fittingWords(words, await readPosition(page));
}

/** Presses each lit key, and stops at the lesson's summing-up. */
export async function followLesson(page: Page) {
  await page.locator('.key.lit, #lesson').waitFor();
  while (!(await button(page, 'Continue').isVisible())) await page.locator('.key.lit').tap();
}

/** Does what the screen asks, rightly, and waits for the next step. False once the round is over. */
export async function playStep(page: Page, knowledge = knowledgeOf()) {
  const title = await page.locator('.stage h1').textContent();
  if (ROUND_END.test(title!)) return false;
  if (title!.startsWith('New lesson')) await followLesson(page);
  const step = await page.locator('.stage').elementHandle();
  const next = button(page, 'Continue');
  if (await next.isVisible()) {
    await next.tap();
  } else if (await page.locator('.word-lesson').isVisible()) {
    await page.evaluate(pressKeys, [...title!.toLowerCase()]);
  } else if (title === "What's the next guess?") {
    await button(page, knowledge.letters.get(positionKey(await readPosition(page)))!).tap();
  } else if (title === 'Your last resort') {
    const row = (await page.locator('#board').textContent())!.match(/vowels|consonants/)![0];
    await page.evaluate(pressKeys, [...knowledge.resort[row]]);
  } else if (title === 'No word comes to mind' || title === 'The chains have ended') {
    const { order, shape } = knowledge.resort;
    await button(page, nextResort(order, await readPosition(page), shape)!).tap();
  } else if (title === 'Which words fit?') {
    const hidesCount = await button(page, "That's all").isVisible();
    await fillIn(page, ...(await wordsThatFit(page, knowledge.words)));
    if (hidesCount) await button(page, "That's all").tap();
  } else if (title === 'Which word means') {
    const meaning = (await page.locator('.meaning bdi').textContent())!;
    await page.evaluate(pressKeys, [
      ...knowledge.words.find((word) => knowledge.glosses?.[word] === meaning)!,
    ]);
  } else {
    await playOut(page, knowledge);
  }
  await expect
    .poll(() => step!.evaluate((element) => element.isConnected), { intervals: [10] })
    .toBe(false);
  return true;
}

export async function finishRound(page: Page, knowledge = knowledgeOf()) {
  while (await playStep(page, knowledge));
  await button(page, 'Continue').tap();
  await expect(heading(page, 'alasa nimi')).toBeVisible();
}

/** From Today on a first visit, to the card for two blanks. */
export async function reachFirstCard(page: Page) {
  await button(page, /^Start/).tap();
  await button(page, 'Skip').tap();
  await expect(heading(page, "What's the next guess?")).toBeVisible();
}

/** Drills the one card with this id. */
export async function drillCard(phone: Phone, id: string) {
  const page = await phone.open(`progress/card/${encodeURIComponent(id)}`);
  await button(page, 'Drill this card').tap();
  await page.locator('.stage').waitFor();
  return page;
}

/** Wins the final's games with the course, up to the last Continue. */
export async function winGames(page: Page, games: number, knowledge = knowledgeOf()) {
  for (let game = 0; game < games; game++) {
    await heading(page, 'Your guess').waitFor();
    await playOut(page, knowledge);
  }
}

/** From Play. */
export async function startGame(page: Page, option?: 'The opponent cheats' | 'Show a clue') {
  if (option) await page.getByLabel(option).check();
  await button(page, 'New game').tap();
}

/** Guesses the rarest letters first, until the game is over. */
export async function loseGame(page: Page) {
  await heading(page, 'Your guess').waitFor();
  for (const letter of 'wjtpsmklnueoia') {
    if (await page.locator('.feedback').isVisible()) return;
    await guess(page, letter);
  }
}
