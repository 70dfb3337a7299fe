/** Draws docs/screens.png from the built app, with a made-up history. */
import { localDay } from '../src/training/days';
import { restore } from '../test/e2e/support/backups';
import { button, Phone } from '../test/e2e/support/phone';
import { chooseGame, typeWord } from '../test/e2e/support/typist';
import { longHistory } from '../test/training/long-history';

const phone = new Phone();
await phone.launch({ deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
const page = await phone.open('settings');
const shots: string[] = [];
async function shoot() {
  await page.waitForTimeout(500);
  shots.push((await page.screenshot()).toString('base64'));
}

await restore(page, longHistory(900, 60, localDay(Date.now()) - 1));
await phone.open();
await shoot();
await phone.open('progress/card/letter:_a__%2F=s');
await button(page, 'Drill this card').tap();
await shoot();
await button(page, 'e').tap();
await shoot();
await page.emulateMedia({ colorScheme: 'dark' });
await phone.open('explore/unit/3');
await shoot();
await phone.open();
await chooseGame(page, 'Wordle');
await phone.open('play');
await button(page, /^New game/).tap();
for (const word of ['salet', 'corni']) await typeWord(page, word);
await shoot();

const sheet = await phone.context.newPage();
await sheet.setViewportSize({ width: 256 * shots.length, height: 443 });
await sheet.setContent(`<meta name="viewport" content="width=device-width"><style>
  body { display: flex; margin: 0 } img { width: 240px; margin: 7px; border: 1px solid #8b8fa8; border-radius: 14px }
</style>${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join('')}`);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });
await phone.close();
