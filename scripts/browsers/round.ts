/** A round, a reload, an offline start and a workbook in WebKitGTK and in Firefox. An argument picks one. */
import { nextResort } from '../../src/games/hangman/rules/can-stand';
import { fittingWords, makePosition, positionKey } from '../../src/games/hangman/rules/position';
import { knowledgeOf } from '../../test/e2e/support/hangman-player';
import { Phone } from '../../test/e2e/support/phone';
import { sheetXml, workbook } from '../../test/words/workbook';
import { type Browser, until } from './browser';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

const { words, letters, resort } = knowledgeOf();

const ROWS = [
  ['Word', 'Meaning'],
  ['perro', 'dog'],
  ['canción', 'song'],
];

/** In the page, as neither driver can answer a file picker. */
const PICK_WORKBOOK = `(() => {
  const [picked, input] = [new DataTransfer(), document.querySelector('input[type=file]')];
  picked.items.add(new File([Uint8Array.of(${workbook({ Week: sheetXml(ROWS) })})], 'week.xlsx'));
  input.files = picked.files;
  return input.dispatchEvent(new Event('change', { bubbles: true }));
})()`;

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
    if (shown.includes('Continue')) return tap('Continue');
    const lit = await run('document.querySelector(".key.lit")?.textContent');
    if (lit) return tap(lit);
    if (shown.includes('Your last resort')) {
      for (const letter of resort[/vowels|consonants/.exec(await read(''))![0]]) await tap(letter);
      return;
    }
    const position = makePosition(await read('.tiles > *'), await read('.misses s'));
    const fitting = fittingWords(words, position);
    const blanksOf = (word: string) =>
      [...word].filter((_, place) => position.pattern[place] === '_');
    if (shown.includes('No word comes to mind'))
      return tap(nextResort(resort.order, position, resort.shape)!);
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
    await pass('a workbook becomes a list, offline', async () => {
      await open(`${host.url}#/lists`);
      await until('the file picker', () => run(PICK_WORKBOOK));
      await see('canción song');
      await tap('Save');
      await see('0 of 2 words');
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
