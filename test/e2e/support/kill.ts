import { spawnSync } from 'node:child_process';
import type { Random } from '../../../src/random';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { replay } from '../../../src/training/history/replay';
import { standingAnswers } from '../../../src/training/log';
import { restore } from './backups';
import { button, expect, readStore, type Phone } from './phone';

/** In the page: misses cards as fast as they come, so that a write is nearly always under way. */
function answerForEver(saved: number) {
  const shown = new Set();
  const keys = [...'wjtpms'];
  setInterval(() => {
    const stage = document.querySelector('.stage:has(.note):not(:has(.lesson-head))');
    // The round has moved on to another card, so it has acknowledged all those before it.
    if (stage && !shown.has(stage))
      console.log(`acknowledged ${saved + shown.add(stage).size - 1}`);
    const next = [...document.querySelectorAll('button')].find((control) =>
      /^(Continue|Skip)$/.test(control.textContent!),
    );
    keys.push(keys.shift()!);
    const lit = document.querySelector('.key.lit')?.textContent;
    if (next) next.click();
    else dispatchEvent(new KeyboardEvent('keydown', { key: lit ?? keys[0] }));
  }, 1);
}

/** Each of 45 cards is missed three times, so the round outlasts the kills. */
async function askForManyLetterCards(phone: Phone) {
  const page = await phone.open('settings');
  const settings = Object.entries({ newPerDay: 100, knowWords: true });
  await restore(page, {
    ...EMPTY_BACKUP,
    settings: Object.fromEntries(settings.map(([key, value]) => [key, { value, changedAt: 1 }])),
  });
}

async function killBrowser(phone: Phone, wait: () => Promise<unknown>) {
  const devtools = await phone.context.browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = phone.context.waitForEvent('close', { timeout: 60_000 });
  await wait();
  spawnSync('sh', ['-c', `kill -9 ${processInfo.map(({ id }) => id).join(' ')}`]);
  await closed;
}

/** Kills the browser again and again in one long round. Returns the number of answers saved. */
export async function surviveKills(phone: Phone, kills: number, random: Random) {
  let acknowledged = 0;
  let known: unknown[] = [];
  for (let kill = 0; ; kill++) {
    // Noon there, so that the day cannot turn and end the round.
    const offset = new Date().getUTCHours() - 12;
    const page = await phone.launch(
      kill > 0 ? undefined : { timezoneId: `Etc/GMT${offset < 0 ? '' : '+'}${offset}` },
    );
    if (kill === 0) await askForManyLetterCards(phone);
    await phone.open();
    await button(page, /^Start/).waitFor();

    const log = await readStore(page, 'log');
    const round = (await readStore(page, 'local')).find((record) => record?.steps);
    const passed = round?.steps.slice(0, round.at).filter(({ kind }) => kind === 'card') ?? [];
    expect(log.length).toBeGreaterThanOrEqual(acknowledged);
    expect(log.slice(0, known.length)).toEqual(known);
    // One entry for each card that the round has passed: none lost, none doubled.
    expect(log.flatMap(({ card, follows }) => (follows ? [] : card))).toEqual(
      passed.map(({ id }) => id),
    );
    expect(new Set(await readStore(page, 'cards'))).toEqual(
      new Set(replay(standingAnswers(log)).cards),
    );
    if (kill === kills) return log.length;
    known = log;

    page.on('console', (message) => {
      acknowledged = Number(/^acknowledged (\d+)/.exec(message.text())?.[1] ?? acknowledged);
    });
    await killBrowser(phone, async () => {
      await button(page, /^Start/).click();
      await page.evaluate(answerForEver, passed.length);
      await expect.poll(() => acknowledged, { intervals: [5] }).toBeGreaterThan(passed.length);
      await new Promise((done) => setTimeout(done, 250 * random()));
    });
  }
}
