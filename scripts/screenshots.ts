/** Draws docs/screens.png and the manifest's screenshots from the built app, with a made-up history. */
import { localDay } from '../src/training/days';
import { restore } from '../test/e2e/support/backups';
import { drillCard, fillIn } from '../test/e2e/support/hangman-player';
import { button, Phone } from '../test/e2e/support/phone';
import { longHistory } from '../test/training/long-history';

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
await shoot();
await button(page, /^Start/).tap();
await button(page, 'i').tap();
await shoot('lesson');
await drillCard(phone, 'words:__ka=luka,poka,weka');
await fillIn(page, 'luka');
await fillIn(page, 'weka');
await button(page, 'p').tap();
await shoot('words');
await phone.open('settings');
await restore(page, longHistory(900, 60, localDay(Date.now()) - 1));
await page.emulateMedia({ colorScheme: 'dark' });
await drillCard(phone, 'letter:_a__/=s');
await button(page, 'e').tap();
await shoot();
await page.emulateMedia({ colorScheme: 'light' });
await phone.open();
await shoot('today');

const sheet = await phone.context.newPage();
await sheet.setViewportSize({ width: 256 * shots.length, height: 443 });
await sheet.setContent(`<meta name="viewport" content="width=device-width"><style>
  body { display: flex; margin: 0 } img { width: 240px; margin: 7px; border: 1px solid #8b8fa8; border-radius: 14px }
</style>${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join('')}`);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });
await phone.close();
