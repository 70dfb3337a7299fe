/** npm run font: cuts Nunito down to the letters and weights in use. */
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { range } from '../src/collections';

const SOURCE = 'node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
const between = (first: number, last: number): string =>
  String.fromCodePoint(...range(last - first + 1).map((index) => first + index));

const letters = `${between(0x20, 0x7e).replace(/[$@^`{|}~\\]/g, '')}àáâãäçèéêíîñóôöùúüß\u00a0¡¿·–‘’“”…−`;
const font = await subsetFont(readFileSync(SOURCE), letters, {
  targetFormat: 'woff2',
  variationAxes: { wght: { min: 500, max: 800, default: 500 } },
  noLayoutClosure: true,
  // These names hold the copyright and the licence.
  preserveNameIds: [0, 13, 14],
});
writeFileSync('src/ui/shell/nunito.woff2', font);
