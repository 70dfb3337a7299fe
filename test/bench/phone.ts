import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { findChromium, QUIET_FLAGS } from '../../scripts/chromium';
import { drillCard } from '../e2e/support/hangman-player';
import { button, expect, readStore } from '../e2e/support/phone';
import { shippedCourse, shippedLists } from '../shipped';
import { phoneWith, repeat, slowDown, timeClick, timeStartUp, timeUntil } from './browser';
import { median, quantile, timeRow } from './measure';

const LIGHTHOUSE_TARGETS = { performance: 98, accessibility: 100, 'best-practices': 100 };

async function* slowPhone() {
  const { phone, page } = await phoneWith(100_000);
  await slowDown(phone, 4);
  const starts = await repeat(9, () => timeStartUp(phone));
  yield timeRow('offline start, 100,000 answers, CPU 4× slower', median(starts), 500);

  const times: number[] = [];
  for (const { id } of shippedCourse()
    .cards.filter(({ isPosition }) => isPosition)
    .slice(0, 40)) {
    await drillCard(phone, id);
    await page.locator('.stage:not(.settling)').waitFor();
    // Mostly wrong, which is the slow case: the guess is solved and explained.
    const key = page.locator('.key[aria-disabled=false]').last();
    times.push(await timeClick(page, (await key.textContent())!, '.toned'));
  }
  await phone.close();
  yield timeRow('tap to verdict, CPU 4× slower: median', median(times), 50);
  yield timeRow('tap to verdict, CPU 4× slower: 19 in 20', quantile(times, 0.95), 50);
  yield timeRow('tap to verdict, CPU 4× slower: first of a visit', times[0]);
}

async function* longList() {
  const { phone, page } = await phoneWith(0);
  const words = shippedLists()
    .guesses.flatMap((word) => [word, `${word}ly`])
    .slice(0, 20_000);
  await phone.open('lists');
  await page.locator('input[type=file]').setInputFiles({
    name: 'long.tsv',
    mimeType: 'text/plain',
    buffer: Buffer.from(words.map((word, row) => `${word}\tmeaning number ${row}`).join('\n')),
  });
  await button(page, 'Save').tap();
  await button(page, /^Start/).waitFor({ timeout: 120_000 });
  await expect.poll(() => readStore(page, 'lists')).toHaveLength(1);
  const [{ id }] = await readStore(page, 'lists');
  await phone.open(`lists/${id}`);
  await page.locator('.row-list').waitFor();
  await slowDown(phone, 4);
  // A quick fling: two rows in each frame.
  const frames = await page.evaluate<number[]>(`(async () => {
    const times = [];
    while (times.length < 200) {
      document.querySelector('.row-list').scrollTop += 90;
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
  })()`);
  const searches = [];
  for (const text of ['s', 'st', 'sta', 'star', 'b', 'br', 'bri', 'm', 'mo', 'mou']) {
    const type = `{ const field = document.querySelector('main input'); field.value = '${text}'; field.dispatchEvent(new Event('input')) }`;
    searches.push(await timeUntil(page, type, '.row-list ul'));
  }
  await phone.close();
  yield timeRow(
    '20,000 rows, CPU 4× slower: a frame of scrolling, 19 in 20',
    quantile(frames, 0.95),
    34,
  );
  yield timeRow('20,000 rows, CPU 4× slower: a search, slowest', Math.max(...searches), 100);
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
  yield* longList();
  yield* audit();
}
