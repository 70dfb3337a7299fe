import { button, link } from '../e2e/support/phone';
import { phoneWith, repeat, timeClick, timeStartUp } from './browser';
import { median, timeRow } from './measure';

/** Allows for noise when "no longer" is judged: a quarter, and one frame. */
const noLongerThan = (ms: number) => 1.25 * ms + 17;

/** In the page: misses a card and presses Continue at once. The next card waits for the write. */
function timeAnswer() {
  const start = performance.now();
  const stage = document.querySelector('.stage')!;
  const keys = [...'wjtpms'];
  return new Promise<number>((done) => {
    const timer = setInterval(() => {
      if (!stage.isConnected) {
        clearInterval(timer);
        return done(performance.now() - start);
      }
      const next = [...stage.querySelectorAll('button')].find(({ textContent }) =>
        /^(Continue|Skip)$/.test(textContent),
      );
      keys.push(keys.shift()!);
      if (next) next.click();
      else dispatchEvent(new KeyboardEvent('keydown', { key: keys[0] }));
    });
  });
}

async function measure(answers: number) {
  const { phone, page, restoreMs } = await phoneWith(answers);
  const startUp = await repeat(9, () => timeStartUp(phone));
  const progress = await repeat(5, async () => {
    await timeStartUp(phone);
    return timeClick(page, 'Progress', '.chart');
  });
  // Wrong letters never finish a word card.
  await phone.open('settings');
  await page.getByLabel('I know my words').check();
  await link(page, 'Today').tap();
  await button(page, /^Start/).tap();
  const answering = await repeat(15, async () => {
    await page.waitForTimeout(100);
    return page.evaluate(timeAnswer);
  });
  await phone.close();
  return {
    restoreMs,
    startUp: median(startUp),
    progress: median(progress),
    answering: median(answering),
  };
}

export async function* history() {
  const small = await measure(10_000);
  const large = await measure(100_000);
  yield timeRow('start-up, 10,000 answers', small.startUp);
  yield timeRow('start-up, 100,000 answers', large.startUp, noLongerThan(small.startUp));
  yield timeRow('answer saved and next card shown, 10,000', small.answering);
  yield timeRow(
    'answer saved and next card shown, 100,000',
    large.answering,
    noLongerThan(small.answering),
  );
  yield timeRow('Progress opens, 10,000', small.progress, 1000);
  yield timeRow('Progress opens, 100,000', large.progress, 1000);
  yield timeRow('restore, 10,000', small.restoreMs);
  yield timeRow('restore, 100,000', large.restoreMs, 10 * small.restoreMs);
}
