/** Draws the PNG icons, and the picture for a link's preview, from public/icon.svg. */
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { launchOptions } from './chromium';

/** A palette makes an icon a third of the size, and the browser fetches one with the first screen. */
const COLOURS = 6;

const rounded = readFileSync('public/icon.svg', 'utf8');
// Apple rounds the corners itself, and Android may crop to a circle of 80% of the width.
const square = rounded.replace(/ rx="\d+"/, '');
const maskable = square.replace('id="mark"', 'transform="translate(51 51) scale(0.8)"');

const browser = await chromium.launch(launchOptions());
for (const [name, size, svg] of [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, maskable],
  ['apple-touch-icon', 180, square],
] as const) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  const pixels = UPNG.toRGBA8(UPNG.decode(await page.screenshot({ omitBackground: true })));
  writeFileSync(`public/${name}.png`, Buffer.from(UPNG.encode(pixels, size, size, COLOURS)));
}
const preview = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await preview.setContent(`<style>
  body { display: flex; align-items: center; gap: 60px; height: 630px; margin: 0 80px; background: #fbf8ef; color: #1b2559; font: 44px system-ui, sans-serif }
  svg { flex: none; width: 380px; height: 380px }
  h1 { margin: 0; font-size: 96px }
</style>${rounded}<div><h1>alasa nimi</h1><p>Can you win at toki pona hangman?</p></div>`);
await preview.screenshot({ path: 'public/screenshots/preview.png' });
await browser.close();
