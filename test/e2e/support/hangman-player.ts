import type { Page } from '@playwright/test';
import {
  fittingWords,
  guessedLetters,
  makePosition,
  positionKey,
} from '../../../src/games/hangman/rules/position';
import { shippedList, shippedStrategy } from '../../shipped';
import { button, expect, heading } from './phone';

export interface Knowledge {
  words: string[];
  letters: Map<string, string>;
}

export function knowledgeOf(course = 'classic', list = 'toki-pona'): Knowledge {
  const { steps } = shippedStrategy(list, course);
  return {
    words: shippedList(list).words,
    letters: new Map(steps.map((step) => [positionKey(step), step.letter])),
  };
}

/** The position, as a person reads it off the screen. */
export async function readPosition(page: Page) {
  const board = page.locator('#board');
  await board.waitFor();
  const { pattern, missed } = await board.evaluate((element) => ({
    pattern: [...element.querySelectorAll('.tiles > *')]
      .map((tile) => tile.textContent || '_')
      .join(''),
    missed: element.querySelector('.missed b')?.textContent ?? '',
  }));
  return makePosition(pattern, missed.replaceAll(' ', ''));
}

export async function fittingLetter(page: Page, words: string[]) {
  const position = await readPosition(page);
  const guessed = guessedLetters(position);
  return [...fittingWords(words, position)[0]].find((letter) => !guessed.has(letter))!;
}

/** Does what the screen asks, rightly, and waits for the next step. False once the round is over. */
export async function playStep(page: Page, { words, letters } = knowledgeOf()) {
  const step = await page.locator('.stage, .lesson').elementHandle();
  if (await heading(page, 'Round finished').isVisible()) return false;
  const next = button(page, 'Continue');
  if (!(await next.isVisible()) && (await heading(page, "What's the next guess?").isVisible())) {
    await button(page, letters.get(positionKey(await readPosition(page)))!).tap();
  } else {
    while (!(await next.isVisible())) await button(page, await fittingLetter(page, words)).tap();
    await next.tap();
  }
  await expect
    .poll(() => step!.evaluate((element) => element.isConnected), { intervals: [30] })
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
  await button(page, 'Continue').tap();
  await expect(heading(page, "What's the next guess?")).toBeVisible();
}
