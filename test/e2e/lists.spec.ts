import { readFileSync } from 'node:fs';
import { positionKey } from '../../src/games/hangman/rules/position';
import { planStrategy } from '../../src/games/hangman/strategies/plan-strategy';
import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { shippedCourse, shippedList } from '../shipped';
import { sheetXml, workbook } from '../words/workbook';
import { download, restore } from './support/backups';
import {
  drillCard,
  finishRound,
  knowledgeOf,
  playStep,
  reachFirstCard,
  startGame,
} from './support/hangman-player';
import { inspector } from './support/inspect';
import {
  button,
  expect,
  expectNoScrolling,
  heading,
  link,
  Phone,
  readStore,
  test,
  writeLocal,
} from './support/phone';
import { addRow, chooseGame, moreChoices, openOwnList } from './support/typist';

const MARKUP = '<img src=x onerror=alert(1)>';
const SPANISH = 'año ajo ave mar pan sal sol sur baño caña leña niña niño piña paño'.split(' ');

function knowledgeFor(words: string[], glosses: Record<string, string>) {
  const { steps } = planStrategy('optimal', [...words].sort(), { lives: 6 });
  return {
    words,
    glosses,
    letters: new Map(steps.map((step) => [positionKey(step), step.letter])),
  };
}

test('a pasted Spanish list is solved, drilled, edited and deleted', async ({ phone }) => {
  const page = await phone.open('courses');
  await openOwnList(page, /^Add a word list/);
  await page.getByLabel('Name').fill(`=${MARKUP}`);
  await page
    .getByLabel('Words', { exact: true })
    .fill(
      `${SPANISH.map((word) => (word === 'año' ? `AÑO – ${MARKUP}` : word.toUpperCase())).join('\n')}\noso polar – bear`,
    );
  await moreChoices(page);
  await page.getByLabel('Keep phrases').uncheck();
  await expect(heading(page, /^15 words/)).toBeVisible();
  await expect(page.getByText('Skipped 1 phrase: oso polar')).toBeVisible();
  await button(page, 'Save').tap();

  await reachFirstCard(page);
  await expect(button(page, 'ñ')).toBeVisible();
  const knowledge = knowledgeFor(SPANISH, { año: MARKUP });
  await finishRound(page, knowledge);
  // The words that its lessons showed can count only tomorrow.
  await expect(heading(page, /of 15 words$/)).toHaveText('1 of 15 words');

  await link(page, /hangman · Optimal course/).tap();
  await openOwnList(page, /^Edit/);
  await addRow(page, 'mañana');
  await expect(page.getByText('16 rows')).toBeVisible();
  await button(page, 'Save').tap();
  await expect(heading(page, '1 of 16 words')).toBeVisible();

  await button(page, /^Start/).tap();
  await playStep(page, { ...knowledge, words: ['mañana'] });
  await phone.open('play');
  await startGame(page);
  await phone.open('settings');
  expect(JSON.parse(await download(page, 'Download backup')).lists).toMatchObject([
    { name: `=${MARKUP}`, glosses: { año: MARKUP } },
  ]);
  expect(await download(page, 'Export history as CSV')).toContain(`"'=${MARKUP}"`);
  await expect(button(page, `Reset =${MARKUP} hangman`)).toBeVisible();
  expect(await page.locator('img').count()).toBe(0);

  await phone.open('courses');
  await openOwnList(page, /^Edit/);
  await button(page, 'Delete this list').tap();
  await button(page, 'Delete').tap();
  await expect(heading(page, 'toki pona hangman')).toBeVisible();
  expect(await readStore(page, 'lists')).toMatchObject([{ deleted: true, words: [] }]);
});

test('an edit remembers how its list was read, asks before it removes, and takes more words', async ({
  phone,
}) => {
  const page = await phone.open('lists');
  const box = page.getByLabel('Words', { exact: true });
  const edit = async () => {
    await link(page, / · .*course$/).tap();
    await openOwnList(page, /^Edit/);
  };
  await box.fill('café – coffee\nthé – tea\neau – water');
  await moreChoices(page);
  await page.getByLabel('Fold accents').check();
  await button(page, 'Save').tap();
  await edit();
  await link(page, 'Paste or file…').tap();
  await box.fill('café\tbar\nblé\twheat');
  await expect(heading(page, /^2 words/)).toBeVisible();
  await button(page, 'Use these rows').tap();
  await page.getByLabel('Word', { exact: true }).fill('niño/a');
  await expect(page.getByRole('alert')).toContainText('A word cannot have "/" in it');
  await page.getByLabel('Word', { exact: true }).fill('riz');
  await page.getByLabel('Meaning', { exact: true }).fill('rice');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Word', { exact: true })).toBeFocused();
  await page.getByLabel('Word', { exact: true }).fill('le mouton / sheep');
  await expect(page.getByRole('alert')).toContainText('Its meaning goes under Meaning');
  await page.getByLabel('Word', { exact: true }).fill('');
  await page.getByLabel('Search').fill('WAT');
  await button(page, 'eau water').tap();
  await expect.poll(async () => JSON.stringify(await readStore(page, 'local'))).toContain('"old"');
  await page.reload();
  await page.getByLabel('Search').waitFor();
  await (
    await inspector(page)
  )('list-rows');
  await button(page, 'Remove').tap();
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toContainText('Saving removes eau.');
  await button(page, 'Remove and save').tap();
  await expect
    .poll(() => readStore(page, 'lists'))
    .toMatchObject([{ words: ['blé', 'café', 'riz', 'thé'], plainLetters: true }]);
});

test('a meaning with markup is shown as text', async ({ phone }) => {
  const page = await phone.open('lists');
  await page.getByLabel('Pick a file').setInputFiles({
    name: 'one.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`meaning,word\n${MARKUP},ñu`),
  });
  await moreChoices(page);
  await expect(page.getByLabel('Column of words')).toHaveValue('2');
  await page.getByLabel('Column of words').focus();
  await page.getByLabel('Column of words').selectOption('all');
  await page.getByLabel('Column of words').selectOption('2');
  await expect(button(page, 'Save')).toBeEnabled();
  await expect(page.getByLabel('Column of words')).toBeFocused();
  await button(page, 'Save').tap();
  await button(page, /^Start/).tap();
  await expect(page.getByText(`${MARKUP}?`)).toBeVisible();
});

test('solving shows progress, can be cancelled, and is done only once', async ({ phone }) => {
  const page = await phone.open('lists');
  const buffer = Buffer.from(
    shippedList('everyday-english')
      .words.filter(({ length }) => length < 5)
      .join('\n'),
  );
  await page
    .getByLabel('Pick a file')
    .setInputFiles({ name: 'short.txt', mimeType: 'text/plain', buffer });
  const release = phone.site.hold(/hangman.worker/);
  await button(page, 'Save').tap();
  await link(page, 'Choose another game or course').tap();
  await expect(button(page, /^Wordle/)).toBeVisible();
  await button(page, 'Cancel').tap();
  release();
  await link(page, 'Today').tap();
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes('hangman')))
    .toEqual([]);
  await button(page, 'Try again').tap();
  await expect(page.getByText('No sure win exists with 6 lives; 12 would be enough.')).toBeVisible({
    timeout: 60_000,
  });
  await page.reload();
  await expect(button(page, /^Start/)).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test('Everyday English is drilled, played, explored and printed offline', async ({ phone }) => {
  const page = await phone.openOfflineIfFull('courses');
  await button(page, /^Everyday English/).tap();
  await expect(heading(page, /^0 of [\d,]+ words$/)).toBeVisible();
  await reachFirstCard(page);
  await expect(page.locator('.key')).toHaveCount(26);
  await expectNoScrolling(page);
  await playStep(page, knowledgeOf('optimal', 'everyday-english'));
  await button(page, 'q').tap();
  await button(page, 'Why?').tap();
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText(
    /11 mistakes.*12 mistakes/,
  );
  await expectNoScrolling(page);

  await phone.open('play');
  await startGame(page, 'The opponent cheats');
  await button(page, 'q').tap();
  await expect(page.getByText('missed: q')).toBeVisible();
  await phone.open('explore/position/_ight');
  await expect(page.locator('.figures')).toContainText('worst case');
  await phone.open('explore/sheet');
  await expect(page.getByRole('img', { name: '15 letters, none shown' })).toBeVisible();
  expect((await page.pdf()).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);

  await phone.open('courses');
  await button(page, /^Webster/).tap();
  await phone.open('explore/compare');
  await page.getByText('Each way, and its hardest words').tap({ timeout: 60_000 });
  await expect(page.getByRole('row', { name: /^13 8 f 6 / })).toBeVisible();
});

test('a list is handed out by a link, learned offline in a fresh profile, and updated', async ({
  phone,
  browser,
}) => {
  const page = await phone.open('lists');
  const words = page.getByLabel('Words', { exact: true });
  const handOut = async (count: number) => {
    await expect(
      heading(page, new RegExp(`^${count} words`)).or(page.getByText(`${count} rows`)),
    ).toBeVisible();
    await button(page, 'Save').tap();
    await link(page, / · .*course$/).tap();
    await openOwnList(page, /^Hand out/);
    await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
    return (await page.getByLabel('Link', { exact: true }).inputValue()).split('#/')[1];
  };
  await page.getByLabel('Name').fill(MARKUP);
  await words.fill(
    `el perro – dog\nla casa – ${MARKUP}\nel gato – cat\nel niño – boy\ncomer – to eat`,
  );
  const first = await handOut(5);

  const pupil = new Phone(browser);
  const theirs = await pupil.openOfflineIfFull(first.slice(0, -5));
  await expect(theirs.getByRole('alert')).toContainText('cut short or damaged');
  await pupil.open(first);
  await expect(heading(theirs, `${MARKUP}: 5 words`)).toBeVisible();
  expect([await theirs.locator('img').count(), await readStore(theirs, 'lists')]).toEqual([0, []]);
  await button(theirs, 'Add this list').tap();
  await button(theirs, /^Start/).tap();
  const glosses = { casa: MARKUP, comer: 'to eat', gato: 'cat', niño: 'boy', perro: 'dog' };
  await finishRound(theirs, knowledgeFor(Object.keys(glosses), glosses));
  await expect(link(theirs, /Words only course$/)).toBeVisible();
  await expect(heading(theirs, '5 of 5 words')).toBeVisible();
  await link(theirs, 'Play').tap();
  await startGame(theirs, 'Show a clue');
  await expect(theirs.getByText(/^Clue: (dog|cat|boy|to eat|<img.*)$/)).toBeVisible();

  await phone.open('courses');
  await openOwnList(page, /^Edit/);
  await addRow(page, 'mañana', 'morning');
  await pupil.open(await handOut(6));
  await expect(theirs.getByText('Adds 1 word')).toBeVisible();
  await expect(theirs.getByText('1 card will be new.')).toBeVisible();
  await button(theirs, 'Update my list').tap();
  await expect(heading(theirs, '5 of 6 words')).toBeVisible();
  await pupil.open(first);
  await expect(heading(theirs, 'Your copy is newer than this link')).toBeVisible();
  await pupil.close();
  expect(pupil.problems).toEqual([]);
});

test('the preview steers a file, and reads a workbook offline', async ({ phone }) => {
  const page = await phone.openOfflineIfFull('lists');
  const pick = (name: string, buffer: Buffer) =>
    page.getByLabel('Pick a file').setInputFiles({ name, mimeType: '', buffer });
  await pick('russian.txt', readFileSync('test/fixtures/lists-as-saved/codepage.txt'));
  await expect(page.getByText('assumed to be Windows-1252')).toBeVisible();
  await moreChoices(page);
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await expect(page.getByRole('cell', { name: 'кошка' })).toBeVisible();

  await pick(
    'week.xlsx',
    Buffer.from(
      workbook({
        Week: sheetXml([
          ['tier', 'art', 'sinn'],
          ['hund', 'eins', 'dog'],
          ['katze', 'zwei', 'cat'],
        ]),
      }),
    ),
  );
  await expect(heading(page, /^3 words/)).toBeVisible();
  await moreChoices(page);
  await page.getByLabel('The first row is a header').check();
  await page.getByLabel('Column of meanings').selectOption('3');
  await expect
    .poll(async () => JSON.stringify(await readStore(page, 'local')))
    .toContain('"meaning":"3"');
  await page.reload();
  await button(page, 'Save').tap();
  await expect
    .poll(() => readStore(page, 'lists'))
    .toMatchObject([{ words: ['hund', 'katze'], glosses: { hund: 'dog', katze: 'cat' } }]);
});

test('a new list that two tabs both save is one list', async ({ phone }) => {
  const first = await phone.open('lists');
  await first.getByLabel('Words', { exact: true }).fill('perro – dog\ngato – cat');
  await expect.poll(async () => JSON.stringify(await readStore(first, 'local'))).toContain('gato');
  const second = await phone.context.newPage();
  // It does not hear of the first tab's save, and so still shows the draft.
  await second.addInitScript(
    'window.BroadcastChannel = class extends EventTarget { postMessage() {} }',
  );
  await second.goto(first.url());
  await expect(heading(second, /^2 words/)).toBeVisible();
  await button(first, 'Save').tap();
  await expect.poll(() => readStore(first, 'lists')).toMatchObject([{ name: 'My words' }]);
  await second.getByLabel('Name').fill('Pets');
  await button(second, 'Save').tap();
  await expect.poll(() => readStore(second, 'lists')).toMatchObject([{ name: 'Pets' }]);
});

test('a Hebrew game runs from right to left, and a final form needs no key of its own', async ({
  phone,
}) => {
  const page = await phone.open('lists');
  await page.getByLabel('Words', { exact: true }).fill('שלום – peace\nחלום\nמלון\nמקום');
  await button(page, 'Save').tap();
  await link(page, 'Play').tap();
  await startGame(page, 'Show a clue');
  for (const letter of 'שנמ') await button(page, letter).tap();
  const tiles = page.locator('#board .tiles > *');
  await expect(tiles).toHaveText(['ש', '', '', 'ם']);
  expect((await tiles.first().boundingBox()).x).toBeGreaterThan(
    (await tiles.last().boundingBox()).x,
  );
  await expect(button(page, 'ם')).toBeHidden();
  await (
    await inspector(page)
  )('hebrew-game');
});

test('English keys stay above the home bar, and on the smallest screen', async ({ phone }) => {
  const page = await phone.open();
  await chooseGame(page, 'Everyday English');
  await phone.open('round');
  const devtools = await phone.context.newCDPSession(page);
  const expectKeysInView = async () => {
    for (const [width, height, top, bottom] of [
      [320, 568, 0, 0],
      [360, 640, 47, 34],
    ]) {
      await page.setViewportSize({ width, height });
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top, bottom } });
      const key = (await button(page, 'z').boundingBox())!;
      expect(key.y + key.height, await page.locator('.prompt').innerText()).toBeLessThanOrEqual(
        height - bottom,
      );
    }
  };
  await page.locator('.key.lit').waitFor();
  while (await page.locator('.key.lit').isVisible()) {
    await expectKeysInView();
    await page.locator('.key.lit').tap();
  }
  await button(page, 'Continue').tap();
  await expectKeysInView();
  const { cards } = shippedCourse('optimal', 'everyday-english');
  await drillCard(phone, cards.find(({ id }) => id.startsWith('letter:__________/='))!.id);
  await expectKeysInView();
});

test("a workbook's second sheet, with phrases, is added and learned from its meanings, offline", async ({
  phone,
}) => {
  const page = await phone.openOfflineIfFull('lists');
  const pick = (name: string, buffer: Buffer) =>
    page.getByLabel('Pick a file').setInputFiles({ name, mimeType: '', buffer });
  await pick('spanish.csv', Buffer.from('sol,sun\nmar,sea'));
  await expect(page.getByLabel('Name')).toHaveValue('spanish');
  await expect(page.getByLabel('Sheet')).toBeHidden();
  const rows = [
    ['der See', 'lake'],
    ['die See', 'sea'],
    ['guten Tag', 'hello'],
    ['die E-Mail', 'message'],
    ['der Tee', 'tea'],
    ['Homework', ''],
  ];
  await pick(
    'german.xlsx',
    Buffer.from(
      workbook({
        One: sheetXml([
          ['eins', 'one'],
          ['zwei', 'two'],
        ]),
        Two: sheetXml(rows),
      }),
    ),
  );
  await expect(page.getByLabel('Name')).toHaveValue('german, One');
  await page.getByLabel('One word').fill('Tee');
  await page.getByLabel('Its meaning').fill('tea');
  await expect(page.getByLabel('Name')).toHaveValue('german, Two');
  await moreChoices(page);
  await expect(page.getByLabel('Keep phrases')).toBeChecked();
  await button(page, 'Untick some rows').tap();
  await page.getByRole('checkbox', { name: 'Homework' }).uncheck();
  await expect(heading(page, /^4 words/)).toBeVisible();
  await button(page, 'Save').tap();

  await button(page, /^Start/).tap();
  const glosses = { see: 'lake; sea', 'guten tag': 'hello', 'e-mail': 'message', tee: 'tea' };
  await finishRound(page, knowledgeFor(Object.keys(glosses), glosses));
  await expect(heading(page, '4 of 4 words')).toBeVisible();
  expect((await readStore(page, 'log')).map(({ card }) => card)).toEqual(
    expect.arrayContaining(['meaning:guten tag', 'meaning:e-mail']),
  );
  await phone.open('explore/sheet');
  await expect(page.locator('.pocket-words > div')).toHaveText([
    'die E-Mail message',
    'guten Tag hello',
    'der See lake',
    'die See sea',
    'der Tee tea',
  ]);
});

test('a half-made edit that a release kept as text still opens, and is saved', async ({
  phone,
}) => {
  const page = await phone.open('settings');
  const list = { id: 'old', name: 'Old', words: ['mar', 'sol'], changedAt: 1, deleted: false };
  await restore(page, { ...EMPTY_BACKUP, lists: [list] });
  const given = (text: string) => ({ text, options: {} });
  await writeLocal(page, 'draft:list:hangman/old', {
    name: 'Newer',
    words: given('word – meaning\nsol – sun\nla luna – moon\n'),
    guesses: given(''),
    opened: list,
  });
  await phone.open('lists/old');
  await expect(heading(page, /^2 words/)).toBeVisible();
  for (const name of ['Use these rows', 'Save', 'Remove and save']) await button(page, name).tap();
  await expect
    .poll(() => readStore(page, 'lists'))
    .toMatchObject([{ name: 'Newer', words: ['luna', 'sol'] }]);
});
