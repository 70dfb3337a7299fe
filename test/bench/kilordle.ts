import { button } from '../e2e/support/phone';
import { chooseGame } from '../e2e/support/typist';
import { shipped } from '../shipped';
import { phoneWith, slowDown, timeClick } from './browser';
import { cold, median, timeRow, valueRow } from './measure';

export async function* kilordle() {
  const { ms, value } = cold('cover');
  yield valueRow('cover and lower bound', value, [30, 30]);
  yield timeRow('30 found and proven', ms, 4000);
  const alone = cold('coverByHighsAlone', { runs: 1 });
  yield timeRow(`highs alone: ${alone.value}`, alone.ms);

  const { phone, page } = await phoneWith(0);
  await chooseGame(page, 'Kilordle');
  await phone.open('play');
  await button(page, /^New game/).tap();
  await button(page, 'Enter').waitFor();
  await slowDown(phone, 4);
  const times: number[] = [];
  for (const word of shipped('kilordle.shortest').cover) {
    await page.keyboard.type(word, { delay: 60 });
    times.push(await timeClick(page, 'Enter', '#board'));
  }
  await phone.close();
  yield timeRow('a guess shows, CPU 4× slower: median', median(times));
  yield timeRow('a guess shows, CPU 4× slower: slowest of 30', Math.max(...times), 100);
}
