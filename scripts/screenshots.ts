/** Draws docs/screens.png and the manifest's screenshots from the built app, with a made-up history. */
import { attemptOf } from '../src/course';
import { chainAt } from '../src/games/hangman/course/chains';
import { seededRandom } from '../src/random';
import { EMPTY_BACKUP } from '../src/storage/backup/backup';
import { localDay } from '../src/training/days';
import { restore } from '../test/e2e/support/backups';
import { drillCard, fillIn } from '../test/e2e/support/hangman-player';
import { button, link, Phone } from '../test/e2e/support/phone';
import { shippedCourse } from '../test/shipped';
import { Learner } from '../test/training/learner';

/** A slow learner who skips ahead in chains, and does so less in the second week. */
function twoWeeks() {
  const [course, random] = [shippedCourse(), seededRandom(1)];
  const learner = new Learner(course, { today: localDay(Date.now()) - 13, newPerDay: 8 });
  for (let day = 0; day < 13; day++) {
    learner.doDay(({ prompt, answer }, firstToday) => {
      const chain = prompt.kind === 'letter' ? chainAt(course, prompt.node) : [];
      const later = chain[chain.indexOf(answer) + 1];
      const slips = later && firstToday && random() < (day < 7 ? 0.6 : 0.1);
      return slips ? attemptOf('costly', [later]) : 'good';
    });
    learner.wait();
  }
  return { ...EMPTY_BACKUP, log: learner.log.map((entry, order) => ({ ...entry, order })) };
}

const phone = new Phone();
await phone.launch({ deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
const page = await phone.open();
const shots: string[] = [];
async function shoot(inManifest?: string) {
  await page.waitForTimeout(500);
  if (inManifest)
    await page.screenshot({ path: `public/screenshots/${inManifest}.png`, scale: 'css' });
  shots.push((await page.screenshot()).toString('base64'));
}

await page.getByText('ready offline').waitFor();
await drillCard(phone, shippedCourse().cards.find(({ asks }) => asks?.includes('soweli'))!.id);
await button(page, 'Teach me').tap();
await page.locator('.word-lesson').waitFor();
await shoot('lesson');

await phone.open('settings');
await restore(page, twoWeeks());
await phone.open();
await button(page, /^Start/).waitFor();
await shoot('today');
shots.reverse();
await drillCard(phone, 'words:__ka=luka,poka,weka');
await fillIn(page, 'luka', 'weka');
await button(page, 'p').tap();
await shoot('words');

await page.emulateMedia({ colorScheme: 'dark' });
await drillCard(phone, 'letter:_a_a/=m');
await button(page, 'e').tap();
await shoot();
await page.emulateMedia({ colorScheme: 'light' });
await phone.open('explore');
await link(page, /^Pocket card/).tap();
await shoot();
await link(page, 'Progress').tap();
await shoot();

const sheet = await phone.context.newPage();
await sheet.setViewportSize({ width: 256 * shots.length, height: 443 });
await sheet.setContent(`<meta name="viewport" content="width=device-width"><style>
  body { display: flex; margin: 0 } img { width: 240px; margin: 7px; border: 1px solid #8b8fa8; border-radius: 14px }
</style>${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join('')}`);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });
await phone.close();
