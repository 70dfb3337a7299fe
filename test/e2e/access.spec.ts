import type { Page } from '@playwright/test';
import { localDay } from '../../src/training/days';
import { shipped } from '../shipped';
import { longHistory } from '../training/long-history';
import { chooseBackup } from './support/backups';
import { fittingLetter, knowledgeOf } from './support/hangman-player';
import { inspector, whileRightStays } from './support/inspect';
import { button, expect, heading, link, test } from './support/phone';
import type { Phone } from './support/phone';
import { chooseGame, typeWord } from './support/typist';

test.describe.configure({ timeout: 240_000 });

async function begin(phone: Phone) {
  const page = await phone.open();
  await expect(button(page, /^Start/)).toBeVisible();
  const inspect = await inspector(page);
  /** Each route is opened by the page itself, and looked at once its text has come. */
  const visit = async (routes: Record<string, string | RegExp>, prefix = '') => {
    for (const [route, text] of Object.entries(routes)) {
      await phone.open(route);
      await expect(page.locator('main').getByText(text).first()).toBeVisible();
      await inspect(`${prefix}${route.replaceAll(/\W/g, '-') || 'today'}`);
    }
  };
  return { page, inspect, visit };
}

async function guessUntil(page: Page, done: () => Promise<boolean>, letters: string) {
  for (const letter of letters) if (!(await done())) await page.keyboard.press(letter);
}

test('every state of a hangman round', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await visit({ '': 'secure', progress: 'Nothing to show yet', nowhere: 'Nothing here' }, 'new-');
  await phone.open();
  await button(page, /^Start/).tap();
  await button(page, 'Continue').waitFor();
  await inspect('round-first-lesson');
  await button(page, 'Continue').tap();
  await inspect('round-card');
  await whileRightStays(page, async () => {
    await button(page, 'i').tap();
    await inspect('round-right');
  });
  await button(page, /^Hint/).tap();
  await inspect('round-hint');
  await button(page, 'w').tap();
  await inspect('round-verdict');

  await phone.open('explore/unit/3');
  await button(page, 'Drill this branch').tap();
  await button(page, 'o').tap();
  await expect(page.locator('.note')).toContainText('leaves your course');
  await inspect('round-off-course');
  await button(page, 'a').tap();
  await button(page, 'Continue').waitFor();
  await inspect('round-lesson');

  await phone.open('progress/card/finish:_______________%2F');
  await button(page, 'Drill this card').tap();
  await button(page, 'Continue').tap();
  await inspect('round-finish-card');
  await button(page, 'w').tap();
  await inspect('round-finish-slip');
  await button(page, 'Continue').tap();
  await button(page, 'w').waitFor();
  while (!(await button(page, 'Continue').isVisible()))
    await button(page, await fittingLetter(page, knowledgeOf().words)).tap();
  await inspect('round-finish-right');
  await button(page, 'Continue').tap();
  await heading(page, 'Round finished').waitFor();
  await inspect('round-summary');
});

test('every screen of Play and Explore', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await visit({ play: 'Honest opponent' });
  await button(page, /^Cheater/).tap();
  await inspect('game');
  await guessUntil(page, () => link(page, 'Review').isVisible(), 'wjtpsmklnueoia');
  await inspect('game-over');
  await visit({ 'play/review': 'guesses were best', 'play/reversed': /letters/ });
  await button(page, '2 letters').tap();
  await inspect('reversed-marker');
  await button(page, 'No i in my word').tap();
  await button(page, 'Place 1').tap();
  await button(page, 'That is every u').tap();
  await inspect('reversed-doubt');
  await visit({
    'explore/unit/4': '69 words',
    'explore/position/_u/u': 'cannot also be a miss',
    'explore/compare': 'hardest',
    'explore/sheet': 'm, w, k, n',
    'explore/why': '850,034',
    'explore/position/_a__/eo': 'words fit',
  });
  await button(page, 'w').tap();
  await inspect('explore-letter');
});

test('every screen of settings, lists and Progress', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await visit({
    courses: 'days to learn',
    'courses/rules': 'Lives',
    about: 'Sources',
    'play/review?deck=wordle/classic': 'Another game',
    settings: 'Your data',
  });
  await button(page, /^Reset/).tap();
  await inspect('settings-reset');
  await page.keyboard.press('Escape');
  await phone.open('settings/restore');
  await chooseBackup(page, '{');
  await page.getByRole('alert').waitFor();
  await inspect('restore-refused');
  await chooseBackup(page, JSON.stringify(longHistory(900, 60, localDay(Date.now()) - 1)));
  await button(page, 'Merge').waitFor();
  await inspect('restore-preview');
  await button(page, 'Merge').tap();
  await page.getByText(/^Merged/).waitFor();
  await inspect('restore-done');
  await visit({
    '': 'streak',
    progress: 'Trouble spots',
    'progress/cards': 'next review',
    'progress/card/letter:__%2F=i': 'Result',
  });
  await phone.open('match');
  await page.getByLabel('Date').fill('2099-01-01');
  await inspect('match');
  await phone.open('lists');
  await page.getByLabel('Words', { exact: true }).fill('año – year\nniña – girl\noso polar – bear');
  await heading(page, /^2 words/).waitFor();
  await inspect('list-editor');
  await phone.open();
  await chooseGame(page, 'Everyday English');
  await visit({ '': 'secure', explore: 'words', round: 'New lesson' }, 'english-');
  await button(page, 'Continue').tap();
  await inspect('english-card');
});

test('every screen of Wordle', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await chooseGame(page, 'Wordle');
  await visit(
    {
      '': 'answers secure',
      courses: 'days to learn',
      explore: 'proven best',
      'explore/rows/salet-01200/sassy-22222': 'Row 2',
      'explore/unit/2': 'Commonest first',
      'play/elsewhere': 'Guesses',
      'play/review/salet-00002/north-02110/robot-22222': 'best opener',
      play: 'New game',
      round: 'New lesson',
    },
    'wordle-',
  );
  await button(page, 'Continue').tap();
  await typeWord(page, 'sal');
  await inspect('wordle-card-too-short');
  await typeWord(page, 'et');
  await heading(page, "What's the next guess?").waitFor();
  await typeWord(page, 'fuzzy');
  await button(page, 'Continue').waitFor();
  await inspect('wordle-verdict');
  await phone.open('play');
  await button(page, /^New game/).tap();
  for (const word of ['salet', 'courd', 'nymph']) await typeWord(page, word);
  await inspect('wordle-game');
  for (const word of ['salet', 'salet', 'salet'])
    if (!(await link(page, 'Review').isVisible())) await typeWord(page, word);
  await inspect('wordle-game-over');
});

test('every screen of Kilordle', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await chooseGame(page, 'Kilordle');
  await visit(
    {
      courses: 'days to learn',
      'explore/unit/3': 'pairs missing',
      'explore/words/crane/moist': 'to finish',
      'explore/proof': 'Checked just now',
      play: 'New game',
      round: 'New lesson',
    },
    'kilordle-',
  );
  await button(page, 'Continue').tap();
  await inspect('kilordle-card');
  await typeWord(page, 'crane');
  await inspect('kilordle-verdict');
  await phone.open('play');
  await button(page, /^New game/).tap();
  for (const word of ['crane', 'moist', 'moist']) await typeWord(page, word);
  await inspect('kilordle-game');
  for (const word of shipped('kilordle.shortest').cover) await typeWord(page, word);
  await inspect('kilordle-game-over');
  await visit({ 'play/review': 'nothing new' }, 'kilordle-');
});
