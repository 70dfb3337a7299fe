/** npm run font: cuts Nunito down to the letters and weights in use. */
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { range } from '../src/collections';

const between = (first: number, last: number): string =>
  String.fromCodePoint(...range(last - first + 1).map((index) => first + index));

/** Each file with its source and its letters. All but the first load only for a word that needs them. */
const FILES = {
  nunito: [
    'latin',
    `${between(0x20, 0x7e).replace(/[$@^`{|}~\\]/g, '')}àáâãäçèéêíîñóôöùúüß\u00a0¡¿·–‘’“”…−`,
  ],
  'nunito-western': ['latin', `${between(0xc0, 0xde).replace('×', '')}åæëìïðòõøûýþÿıŒœʻʼ`],
  'nunito-extended': ['latin-ext', `${between(0x100, 0x17e)}ǎǐǒǔǖǘǚǜȘșȚțəḍḥḷṃṅṇṛṣṭẁẃẅ`],
  'nunito-vietnamese': [
    'vietnamese',
    `ƠơƯư\u0300\u0301\u0303\u0304\u0323${between(0x1ea0, 0x1ef9).toLowerCase()}`,
  ],
} as const;

for (const [name, [subset, letters]] of Object.entries(FILES)) {
  const source = `node_modules/@fontsource-variable/nunito/files/nunito-${subset}-wght-normal.woff2`;
  const font = await subsetFont(readFileSync(source), letters, {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 500, max: 800, default: 500 } },
    noLayoutClosure: true,
    // These names hold the copyright and the licence.
    preserveNameIds: [0, 13, 14],
  });
  writeFileSync(`src/ui/shell/${name}.woff2`, font);
}
