import { existsSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { onPath } from '../chromium';
import type { Browser } from './browser';

export async function startFirefox(): Promise<Browser> {
  const executablePath = onPath(['firefox-esr', 'firefox']).find(existsSync);
  if (!executablePath)
    throw new Error('This needs Firefox. On Debian: apt-get install firefox-esr');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 360, height: 640 },
  });
  const page = await browser.newPage();
  return {
    name: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    stop: () => browser.close(),
  };
}
