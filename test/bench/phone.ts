import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { findChromium, QUIET_FLAGS } from '../../scripts/chromium';
import { button, heading } from '../e2e/support/phone';
import { phoneWith, repeat, slowDown, timeClick, timeStartUp } from './browser';
import { median, quantile, timeRow } from './measure';

const LIGHTHOUSE_TARGETS = { performance: 98, accessibility: 100, 'best-practices': 100 };

async function* slowPhone() {
  const { phone, page } = await phoneWith(100_000);
  await slowDown(phone, 4);
  const starts = await repeat(9, () => timeStartUp(phone));
  yield timeRow('offline start, 100,000 answers, CPU 4× slower', median(starts), 500);

  // Word cards have no verdict to solve, so the round is all letter cards.
  await phone.open('settings');
  await page.getByLabel('I know my words').check();
  await phone.open('round');
  const times: number[] = [];
  while (times.length < 40) {
    await page.locator('.stage:not(.settling)').waitFor();
    const stage = await page.locator('.stage').elementHandle();
    if (await heading(page, "What's the next guess?").isVisible()) {
      // Mostly wrong, which is the slow case: the guess is solved and explained.
      const key = page.locator('.key[aria-disabled=false]').last();
      times.push(await timeClick(page, (await key.textContent())!, '.toned'));
    }
    while (await stage!.evaluate((element) => element.isConnected)) {
      await page.waitForTimeout(400);
      const onward = button(page, /^(Continue|Skip)$/);
      if (await onward.isVisible()) await onward.tap();
      else if (await page.getByText('One more try').first().isVisible())
        await page.locator('.key[aria-disabled=false]').last().tap();
    }
  }
  await phone.close();
  yield timeRow('tap to verdict, CPU 4× slower: median', median(times), 50);
  yield timeRow('tap to verdict, CPU 4× slower: 19 in 20', quantile(times, 0.95), 50);
  yield timeRow('tap to verdict, CPU 4× slower: first of a visit', times[0]);
}

async function* audit() {
  const server = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0']);
  const url = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const runs = [];
  try {
    while (runs.length < 3) {
      const chrome = await launch({
        chromePath: findChromium(),
        chromeFlags: ['--headless', ...QUIET_FLAGS, ...asRoot],
      });
      runs.push(
        (await lighthouse(url, {
          port: chrome.port,
          onlyCategories: Object.keys(LIGHTHOUSE_TARGETS),
        }))!.lhr,
      );
      chrome.kill();
    }
  } finally {
    server.kill();
  }
  for (const [name, target] of Object.entries(LIGHTHOUSE_TARGETS)) {
    const score = median(runs.map(({ categories }) => Math.round(100 * categories[name].score!)));
    yield {
      name: `Lighthouse, mobile: ${name}`,
      result: String(score),
      target: String(target),
      met: score >= target,
    };
  }
}

export async function* phone() {
  yield* slowPhone();
  yield* audit();
}
