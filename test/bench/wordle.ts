import { rowsOf } from '../../src/games/wordle/clues';
import { rowKey } from '../../src/games/wordle/score';
import { pick, seededRandom } from '../../src/random';
import { button } from '../e2e/support/phone';
import { chooseGame } from '../e2e/support/typist';
import { replay } from '../games/wordle/plain';
import { listsAt, shippedLists } from '../shipped';
import { phoneWith, repeat, timeClick, timeUntil } from './browser';
import { cold, quantile, sizeRow, timeRow, valueRow, type Inputs } from './measure';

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
  yield timeRow('second guess after any opener: verdict, 19 in 20', quantile(inReview, 0.95), 1000);
  yield { name: 'verdicts that were estimates', result: `${estimates} of 80` };
  yield {
    name: 'longest pause of the page',
    result: longest > 0 ? `${longest} ms` : 'under 50 ms',
  };
}

export async function* wordle({ answers, guesses }: Inputs) {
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
  yield* verdicts();
}
