/** A round, a reload and an offline start in WebKitGTK. Usage: npm run webkit -- [SCREENSHOT.png] */
import { writeFileSync } from 'node:fs';
import { fittingWords, makePosition, positionKey } from '../src/games/hangman/rules/position';
import { knowledgeOf } from '../test/e2e/support/hangman-player';
import { Phone } from '../test/e2e/support/phone';
import { startWebKit, until } from './webdriver';

const { words, letters } = knowledgeOf();
const host = new Phone();
const { version, command, run, click, stop } = await startWebKit();
const text = (): Promise<string> => run('document.body.innerText');
const see = (wanted: string) => until(`"${wanted}"`, async () => (await text()).includes(wanted));

async function playStep() {
  await until('the next step', () =>
    run('!document.querySelector(".settling, .praise, .spinner")'),
  );
  const shown = await text();
  for (const name of ['Continue', 'Skip']) if (shown.includes(name)) return click(name);
  const read = (parts: string) =>
    run(
      `[...document.querySelectorAll("#board ${parts}")].map((part) => part.textContent || "_").join("")`,
    );
  const position = makePosition(await read('.tiles > *'), await read('.misses s'));
  const fitting = fittingWords(words, position);
  const blanksOf = (word: string) =>
    [...word].filter((_, place) => position.pattern[place] === '_');
  if (!shown.includes('Which words fit?'))
    return click(letters.get(positionKey(position)) ?? blanksOf(fitting[0])[0]);
  for (const letter of fitting.flatMap(blanksOf)) await click(letter);
  await until('the card to go', async () => !(await text()).includes('All found'));
}

async function pass(name: string, steps: () => Promise<unknown>) {
  await steps();
  console.log(`WebKitGTK ${version}: ${name}`);
}

try {
  await host.serve();
  await pass('a first visit is ready offline', async () => {
    await command('/url', { url: host.url });
    await see('ready offline');
  });
  await pass('a wrong guess is explained', async () => {
    for (const name of ['Start', 'Skip', 'w']) await click(name);
    await see('Your course plays');
    if (process.argv[2]) writeFileSync(process.argv[2], await command('/screenshot'), 'base64');
  });
  await pass('the round resumes after a reload, and ends', async () => {
    await click('Continue');
    await see('2 of 16');
    await command('/refresh', {});
    await see('2 of 16');
    while (!(await text()).includes('Done for today')) await playStep();
  });
  await pass('it starts with the server stopped, and remembers', async () => {
    await host.stopServer();
    await command('/url', { url: 'about:blank' });
    await command('/url', { url: host.url });
    await see('Done for today');
    await click('Progress');
    await see('1 mistake in 16 answers');
  });
  await pass('a solver runs in a worker, offline', async () => {
    await command('/url', { url: `${host.url}#/explore/why` });
    await see('850,034');
  });
} catch (error) {
  console.error(error, await text());
  process.exitCode = 1;
} finally {
  stop();
  await host.close();
}
