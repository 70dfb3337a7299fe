/** A round, a reload and an offline start in WebKitGTK and in Firefox. An argument picks one. */
import { fittingWords, makePosition, positionKey } from '../../src/games/hangman/rules/position';
import { knowledgeOf } from '../../test/e2e/support/hangman-player';
import { Phone } from '../../test/e2e/support/phone';
import { type Browser, until } from './browser';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

const { words, letters } = knowledgeOf();

async function tryIn({ name, open, reload, run, click, stop }: Browser) {
  const host = new Phone();
  const text = async () => (await run('document.body.innerText')).replace(/\s+/g, ' ');
  const see = (wanted: string) => until(`"${wanted}"`, async () => (await text()).includes(wanted));
  const tap = (label: string) =>
    until(`"${label}"`, async () => {
      if (await run('!!document.querySelector(".settling, .tap-shield")')) return false;
      const named = label.length > 1 ? `starts-with(., "${label}")` : `. = "${label}"`;
      await click(`(//button | //a)[${named} or @aria-label = "${label}"]`);
      return true;
    });
  const read = (parts: string) =>
    run(
      `[...document.querySelectorAll("#board ${parts}")].map((part) => part.textContent || "_").join("")`,
    );

  async function playStep() {
    await until('the next step', () =>
      run('!document.querySelector(".settling, .praise, .spinner")'),
    );
    const shown = await text();
    for (const label of ['Continue', 'Skip']) if (shown.includes(label)) return tap(label);
    const position = makePosition(await read('.tiles > *'), await read('.misses s'));
    const fitting = fittingWords(words, position);
    const blanksOf = (word: string) =>
      [...word].filter((_, place) => position.pattern[place] === '_');
    if (!shown.includes('Which words fit?'))
      return tap(letters.get(positionKey(position)) ?? blanksOf(fitting[0])[0]);
    for (const letter of fitting.flatMap(blanksOf)) await tap(letter);
    await until('the card to go', async () => !(await text()).includes('All found'));
  }

  async function pass(what: string, steps: () => Promise<unknown>) {
    await steps();
    console.log(`${name}: ${what}`);
  }

  try {
    await host.serve();
    await pass('a first visit is ready offline', async () => {
      await open(host.url);
      await see('ready offline');
    });
    await pass('a wrong guess is explained', async () => {
      for (const label of ['Start', 'Skip', 'w']) await tap(label);
      await see('Your course plays');
    });
    await pass('the round resumes after a reload, and ends', async () => {
      await tap('Continue');
      await see('missed: i');
      await reload();
      await see('missed: i');
      while (!(await text()).includes('Done for today')) await playStep();
    });
    await pass('it starts with the server stopped, and remembers', async () => {
      await host.stopServer();
      await open('about:blank');
      await open(host.url);
      await see('Done for today');
      await tap('Progress');
      await see('w instead of i');
    });
    await pass('a solver runs in a worker, offline', async () => {
      await open(`${host.url}#/explore/why`);
      await see('850,034');
    });
  } catch (error) {
    console.error(name, error, await text());
    process.exitCode = 1;
  } finally {
    await stop();
    await host.close();
  }
}

for (const [id, start] of Object.entries({ webkit: startWebKit, firefox: startFirefox }))
  if (id === (process.argv[2] ?? id)) await tryIn(await start());
