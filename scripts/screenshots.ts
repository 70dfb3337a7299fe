/** Draws docs/screens.png and the manifest's screenshots from the built app, with a made-up history. */
import { attemptOf, cardIn } from '../src/course';
import { chainAt } from '../src/games/hangman/course/chains';
import { seededRandom } from '../src/random';
import { EMPTY_BACKUP } from '../src/storage/backup/backup';
import { localDay } from '../src/training/days';
import { restore } from '../test/e2e/support/backups';
import { drillCard, fillIn } from '../test/e2e/support/hangman-player';
import { button, link, Phone } from '../test/e2e/support/phone';
import { shippedCourse } from '../test/shipped';
import { Learner } from '../test/training/learner';

const DAYS = 8;

/** A slow learner, part of the way through the key words, who now and then skips ahead in a chain. */
function history() {
  const [course, random] = [shippedCourse(), seededRandom(1)];
  const learner = new Learner(course, { today: localDay(Date.now()) - DAYS, newPerDay: 8 });
  for (let day = 0; day < DAYS; day++) {
    learner.doDay(({ prompt, answer }, firstToday) => {
      const chain = prompt.kind === 'letter' ? chainAt(course, prompt.node) : [];
      const later = chain[chain.indexOf(answer) + 1];
      const slips = later && firstToday && random() < 0.1;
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
await button(page, /^Start/).tap();
await page.locator('.key.lit').waitFor();
await shoot('lesson');

await phone.open('settings');
await restore(page, history());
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
await page.getByText('Your sheet, from memory').tap();
for (const id of shippedCourse().sheet!.slice(0, 15)) {
  await button(page, cardIn(shippedCourse(), id)!.answer!).tap();
  await page.waitForTimeout(400);
}
await shoot();
await phone.open('explore');
await link(page, /^Pocket card/).tap();
await shoot();

const sheet = await phone.context.newPage();
await sheet.setViewportSize({ width: 256 * shots.length, height: 443 });
await sheet.setContent(`<meta name="viewport" content="width=device-width"><style>
  body { display: flex; margin: 0 } img { width: 240px; margin: 7px; border: 1px solid #8b8fa8; border-radius: 14px }
</style>${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join('')}`);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });
await phone.close();
