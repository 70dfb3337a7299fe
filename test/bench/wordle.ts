import { spawnSync } from 'node:child_process';
import { range } from '../../src/collections';
import { rowsOf } from '../../src/games/wordle/clues';
import { answersLeft, rowKey } from '../../src/games/wordle/score';
import { pick, seededRandom } from '../../src/random';
import { button, heading } from '../e2e/support/phone';
import { chooseGame } from '../e2e/support/typist';
import { replay } from '../games/wordle/plain';
import { listsAt, shippedLists } from '../shipped';
import { phoneWith, repeat, slowDown, timeClick, timeUntil } from './browser';
import {
  cold,
  duration,
  median,
  quantile,
  sizeRow,
  timeRow,
  valueRow,
  type Inputs,
} from './measure';

/** About what it takes to type a word. The worker builds its table meanwhile. */
const TYPING_MS = 1500;

function* tree(name: string, flags: string, paths: string[], total: number, targetMs?: number) {
  const { ms, value } = cold('tree', { args: [flags, ...paths] });
  const { answers, guesses } = listsAt(...paths);
  yield timeRow(name, ms, targetMs);
  yield valueRow(
    `${name}: total on replay`,
    replay(String(value), answers, guesses, flags.includes('hard')),
    total,
  );
}

const TOTALS = {
  slate: 7905,
  crane: 7907,
  adieu: 8346,
  audio: 8381,
  'crane --hard': 8133,
  'stare --hard': 8186,
};
const TIMED_AGAINST = { crane: 5, audio: 1 };

function prove(checkout: string, flags: string) {
  const start = performance.now();
  const { stdout } = spawnSync(
    process.execPath,
    [`${checkout}/dist/cli/main.js`, 'wordle', '--prove', '--opener', ...flags.split(' ')],
    { encoding: 'utf8' },
  );
  return { ms: performance.now() - start, tree: stdout };
}

function* proofs(against?: string) {
  const { answers, guesses } = shippedLists();
  for (const [flags, total] of Object.entries(TOTALS)) {
    const { ms, tree } = prove('.', flags);
    yield timeRow(`${flags}: the whole command, with --prove`, ms);
    yield valueRow(
      `${flags}: total on replay`,
      replay(tree, answers, guesses, flags.includes('hard')),
      total,
    );
  }
  for (const [opener, runs] of against ? Object.entries(TIMED_AGAINST) : []) {
    const pairs = range(runs).map(() => [prove('.', opener).ms, prove(against, opener).ms]);
    const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    // No slower, but for a tenth of noise.
    yield timeRow(`${opener}: proof, against ${duration(theirs)} side by side`, ours, 1.1 * theirs);
  }
}

/** From the tap on Solve, each time with a new worker. */
async function* courses() {
  const { phone, page } = await phoneWith(0);
  await chooseGame(page, 'Wordle');
  for (const everyday of [true, false]) {
    const times = [];
    for (const flags of Object.keys(TOTALS)) {
      await page.goto('about:blank');
      // The last course's comparisons have left trees in the cache.
      await phone.open('about');
      await page.evaluate(`new Promise((done) => { indexedDB.open('alasa-nimi').onsuccess = ({ target }) => {
        target.result.transaction('files', 'readwrite').objectStore('files').clear().onsuccess = done; }; })`);
      await phone.open('courses/opener');
      await page.getByLabel('Opener').fill(flags.slice(0, 5));
      await page.getByLabel('Everyday words').setChecked(everyday);
      await page.getByLabel('Hard mode').setChecked(flags.includes('hard'));
      times.push(await timeClick(page, 'Solve', 'h2'));
      await heading(page, /guesses a game$/).waitFor();
    }
    yield timeRow(
      `a course in the browser, ${everyday ? 'everyday' : 'all'} words: slowest`,
      Math.max(...times),
      3000,
    );
  }
  await phone.close();
}

/** A random answer and a random second guess, each time with a new worker. */
async function* verdicts() {
  const { phone, page } = await phoneWith(0);
  await chooseGame(page, 'Wordle');
  await page.addInitScript(`window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: 'longtask' })`);
  const { answers, guesses } = shippedLists();
  const random = seededRandom(1);
  let longest = 0;
  let estimates = 0;
  const open = async (route: string) => {
    await page.goto('about:blank');
    await phone.open(route);
  };
  const watching = async (measure: () => Promise<number>) => {
    await page.waitForTimeout(TYPING_MS);
    await page.evaluate('longest = 0');
    const ms = await measure();
    longest = Math.max(longest, await page.evaluate<number>('longest'));
    estimates += Number((await page.locator('.toned').first().textContent())!.includes('estimate'));
    return ms;
  };

  const onCard = await repeat(40, async () => {
    await open(`explore/rows/${rowKey(rowsOf(['salet'], pick(answers, random))[0])}`);
    await button(page, 'Drill this branch').tap();
    await page.locator('.stage, .lesson').waitFor();
    if (await button(page, 'Continue').isVisible()) await button(page, 'Continue').tap();
    await button(page, 'Enter').waitFor();
    await page.keyboard.type(pick(guesses, random));
    return watching(() => timeClick(page, 'Enter', '.toned'));
  });
  const inReview = await repeat(40, async () => {
    await open('play/elsewhere');
    const rows = rowsOf([pick(answers, random), pick(guesses, random)], pick(answers, random));
    const script = `location.hash = '#/play/review/${rows.map(rowKey).join('/')}'`;
    return watching(() => timeUntil(page, script, '.turn:nth-child(2) .toned'));
  });
  await phone.close();
  yield timeRow('second guess on a card: verdict, 19 in 20', quantile(onCard, 0.95), 1000);
  yield timeRow('second guess after any opener: verdict, 19 in 20', quantile(inReview, 0.95));
  yield { name: 'verdicts that were estimates', result: `${estimates} of 80` };
  yield {
    name: 'longest pause of the page',
    result: longest > 0 ? `${longest} ms` : 'under 50 ms',
  };
}

const COMMON_OPENERS =
  'adieu audio stare raise arise crane slate trace crate least irate heart house train great aisle tears later steam about';

/** From opening a game of three guesses until all have grades, each time with a new worker. */
export async function* reviews() {
  const { phone, page } = await phoneWith(0);
  await chooseGame(page, 'Wordle');
  await slowDown(phone, 4);
  const { answers } = shippedLists();
  const random = seededRandom(1);
  for (const mode of ['normal', 'hard']) {
    const times = [];
    for (const opener of COMMON_OPENERS.split(' ')) {
      const answer = pick(answers, random);
      const second = pick(answersLeft(answers, rowsOf([opener], answer)), random);
      const rows = rowsOf([...new Set([opener, second, answer])], answer);
      await page.goto('about:blank');
      await phone.open('play/elsewhere');
      await button(page, 'Enter').waitFor();
      const script = `location.hash = '#/play/review/${mode}/${rows.map(rowKey).join('/')}'`;
      times.push(await timeUntil(page, script, '.whole-game:not(:empty)'));
    }
    yield timeRow(
      `a review in ${mode} mode, CPU 4× slower: slowest of 20 openers`,
      Math.max(...times),
      5000,
    );
  }
  await phone.close();
}

export async function* wordle({ answers, guesses, against }: Inputs) {
  const table = cold('scoreTable', { runs: 5 });
  yield timeRow('score table', table.ms, 400);
  yield sizeRow('score table: memory', Number(table.value), 40);
  yield timeRow('score table, plain loop', cold('scoreTablePlainly').ms);
  yield* tree('salet tree', 'default', [], 7897, 3000);
  yield* tree('salet proof', 'prove', [], 7897, 15_000);
  yield* tree('salet proof, hard mode', 'prove hard', [], 8099);
  if (answers && guesses) {
    yield* tree('original lists, tree', 'default', [answers, guesses], 7920, 3000);
    yield* tree('original lists, proof', 'prove', [answers, guesses], 7920, 15_000);
    yield* tree('original lists, hard proof', 'prove hard', [answers, guesses], 8122);
  }
  yield* proofs(against);
  yield* courses();
  yield* verdicts();
  yield* reviews();
}
