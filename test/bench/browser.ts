import type { Page } from '@playwright/test';
import { localDay } from '../../src/training/days';
import { restore } from '../e2e/support/backups';
import { Phone } from '../e2e/support/phone';
import { longHistory } from '../training/long-history';

/** A phone that is ready offline, with three years of answers up to a month ago. */
export async function phoneWith(answers: number) {
  const phone = new Phone();
  const page = await phone.open('settings');
  await page.getByText('Ready offline').waitFor();
  const backup = longHistory(answers, 1095, localDay(Date.now()) - 30);
  const start = performance.now();
  if (answers > 0) await restore(page, backup);
  const restoreMs = performance.now() - start;
  await phone.stopServer();
  await phone.restart();
  await phone.page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (
        ![...document.querySelectorAll('button')].some((control) =>
          control.textContent?.startsWith('Start'),
        )
      )
        return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => console.debug(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
  return { phone, page: phone.page, restoreMs };
}

export async function slowDown(phone: Phone, rate: number) {
  await (
    await phone.context.newCDPSession(phone.page)
  ).send('Emulation.setCPUThrottlingRate', { rate });
}

/** From the start of navigation until Start has been painted. */
export async function timeStartUp(phone: Phone) {
  await phone.page.goto('about:blank');
  // The last visit's background work must not run into this one.
  await phone.page.waitForTimeout(500);
  // The page reports by itself: a locator would run the driver's own script while the app starts.
  const report = phone.page.waitForEvent('console', (message) => message.type() === 'debug');
  await phone.open();
  return Number((await report).text());
}

/** Runs a script, and times in the page until the frame after `shown` first matches or changes. */
export function timeUntil(page: Page, script: string, shown: string) {
  // A string, because the bundler's helpers do not exist in the page.
  return page.evaluate<number>(`new Promise((done) => {
    const look = () => document.querySelector(${JSON.stringify(shown)})?.outerHTML;
    const before = look();
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (look() === undefined || look() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
    ${script};
  })`);
}

export function timeClick(page: Page, label: string, shown: string) {
  const find = `(control) => (control.ariaLabel ?? control.textContent) === ${JSON.stringify(label)}`;
  return timeUntil(
    page,
    `[...document.querySelectorAll('a, button')].find(${find}).click()`,
    shown,
  );
}

export async function repeat(times: number, measure: () => Promise<number>) {
  const results: number[] = [];
  while (results.length < times) results.push(await measure());
  return results;
}
