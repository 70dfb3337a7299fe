import { localDay } from '../../src/training/days';
import { shipped, shippedCourse } from '../shipped';
import { answerOn } from '../training/learner';
import { longHistory } from '../training/long-history';
import { backupKnowing, chooseBackup, restore } from './support/backups';
import {
  drillCard,
  fillIn,
  followLesson,
  loseGame,
  playStep,
  startGame,
} from './support/hangman-player';
import { inspector, whileRightStays } from './support/inspect';
import { button, expect, heading, link, ROUND_END, test, type Phone } from './support/phone';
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

test('every state of a hangman round', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await visit({ '': 'Never lose', progress: 'No rounds yet', nowhere: 'Nothing here' }, 'new-');

  await phone.open();
  await button(page, /^Start/).tap();
  await button(page, 'i').tap();
  await inspect('round-lesson');
  await followLesson(page);
  await inspect('round-lesson-summing');
  await button(page, 'Continue').tap();
  await inspect('round-card');
  await whileRightStays(page, async () => {
    await button(page, 'i').tap();
    await inspect('round-right');
  });
  await button(page, /^Hint/).tap();
  await inspect('round-hint');
  await button(page, 'w').tap();
  await button(page, 'Why?').waitFor();
  await inspect('round-verdict');
  await button(page, 'Why?').tap();
  await inspect('round-why');

  await drillCard(phone, 'words:_i=li,mi,ni,pi');
  await fillIn(page, 'li');
  await fillIn(page, 'ki', 'ki');
  await inspect('round-words-wrong');
  await button(page, 'Teach me').tap();
  await heading(page, 'mi').waitFor();
  await page.keyboard.type('m');
  await inspect('round-word-lesson');
  await page.keyboard.type('i');
  await heading(page, 'ni').waitFor();
  while (await playStep(page));
  await heading(page, ROUND_END).waitFor();
  await inspect('round-summary');
  await drillCard(phone, 'words:_i=li,mi,ni,pi');
  await button(page, 'Teach me').tap();
  await button(page, 'Continue').waitFor();
  await inspect('round-left-out');
  await drillCard(phone, 'meaning:mama');
  await button(page, /^Hint/).tap();
  await inspect('round-meaning');
});

test('every screen of the final and of a challenge', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await visit({ 'play/final': 'Ten games' });
  await button(page, 'Begin the final').tap();
  await inspect('final-game');
  await loseGame(page);
  await inspect('final-lost');
  await visit({
    'play/pick': 'you win 25%',
    'new-challenge': 'Pick a word',
    'challenge/AAAA': 'damaged',
    'new-challenge/toki-pona/soko': 'Hand the phone over',
  });
  await link(page, 'Hand the phone over').tap();
  await inspect('challenge');
  await page.keyboard.type('asok');
  await page.getByText(/^Best play/).waitFor();
  await inspect('challenge-won');

  await phone.open('settings');
  const passed = { 'final:hangman/toki-pona': { value: '2026-01-01', changedAt: 1 } };
  await restore(page, { ...backupKnowing(shippedCourse().cards), settings: passed });
  await visit({ 'play/graduation': 'sina wawa', '': 'Next: win with five lives' }, 'graduate-');
});

test('every screen of Play and Explore', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await visit({ 'play/friends': 'Challenge a friend', play: 'New game' });
  await startGame(page, 'The opponent cheats');
  await inspect('game');
  await loseGame(page);
  await inspect('game-over');
  await visit({
    'play/review': /guesses (was|were) best/,
    'play/games': 'lost',
    'play/paper': 'What was the word or phrase?',
    'play/reversed': /letters/,
  });
  await button(page, '2 letters').tap();
  await inspect('reversed-marker');
  await button(page, 'No i in my word').tap();
  await button(page, 'Place 1').tap();
  await button(page, 'That is every u').tap();
  await inspect('reversed-doubt');
  await visit({
    'explore/unit/4': '69 words',
    'explore/position/_u/u': 'cannot also be a miss',

    'explore/sheet': 'm w k n',
    'explore/why': '850,034',

    'explore/stuck': 'Your two rows',
    'explore/position/_a__/eo': 'words fit',
  });
  await button(page, 'w').tap();
  await inspect('explore-letter');
});

test('every screen of settings, lists and Progress', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await visit({
    courses: 'Match-ready in',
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
  const yesterday = localDay(Date.now()) - 1;
  const history = longHistory(900, 60, yesterday);
  // No word that fits has w.
  const slip = answerOn(yesterday, 'letter:__/i=u', 'again', { guesses: ['w'] });
  history.log.push({ ...slip, order: 1 });
  await chooseBackup(page, JSON.stringify(history));
  await button(page, 'Merge').waitFor();
  await inspect('restore-preview');
  await button(page, 'Merge').tap();
  await page.getByText(/^Merged/).waitFor();
  await inspect('restore-done');
  await visit({
    '': 'positions',
    progress: 'Trouble spots',
    'progress/cards': 'next review',
    'progress/spots': 'cards missed',
    'progress/habit/dead-letter': 'You guessed',
    'progress/words': 'akesi',
    'progress/card/letter:__%2F=i': 'Result',
  });
  await phone.open('match');
  await page.getByLabel('Date').fill('2099-01-01');
  await inspect('match');
  await phone.open('lists');
  await page.getByLabel('Words', { exact: true }).fill('año – year\nniña – girl\noso polar – bear');
  await heading(page, /^3 words/).waitFor();
  await button(page, 'Untick some rows').tap();
  await inspect('list-editor');
  await button(page, 'Save').tap();
  await link(page, / · .*course$/).tap();
  await link(page, 'Your own word lists').tap();
  await inspect('own-lists');
  await link(page, /^Hand out/).tap();
  const url = await page.getByLabel('Link', { exact: true }).inputValue();
  await inspect('list-hand-out');
  await page.goto(url);
  await button(page, 'Open it').waitFor();
  await inspect('list-received');
  await phone.open();
  await chooseGame(page, 'Everyday English');
  await visit({ '': 'positions', explore: 'words', round: 'New lesson' }, 'english-');
  await button(page, 'Skip').tap();
  await inspect('english-card');
});

test('every screen of Wordle', async ({ phone }) => {
  const { page, inspect, visit } = await begin(phone);
  await chooseGame(page, 'Wordle');
  await visit(
    {
      '': 'positions',
      courses: 'days to learn',
      explore: 'proven best',
      'explore/rows/salet-01200/sassy-22222': 'Row 2',
      'explore/unit/2': 'Commonest first',

      'play/review/salet-00002/north-02110/robot-22222': 'your colours were',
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
  await phone.open('play/elsewhere');
  await button(page, 'Enter').waitFor();
  await page.keyboard.type('tarsemoisthoi');
  await inspect('wordle-grid');
  await phone.open('courses/opener');
  await page.getByLabel('Opener').fill('slate');
  await button(page, 'Solve').tap();
  await page.getByText('Against salet').waitFor();
  await inspect('wordle-opener');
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
      // With most of a cover given, the rest is solved at once on any machine.
      [`explore/words/crane/${shipped('kilordle.shortest').cover.slice(0, 22).join('/')}`]:
        'to finish',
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
