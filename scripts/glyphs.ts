/** npm run glyphs -- [FONT]: cuts the sitelen pona glyphs out of Unifont's CSUR font. */
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { TOKI_PONA } from '../src/games/hangman/rules/toki-pona';

/** Where Debian's fonts-unifont puts it. */
const source = process.argv[2] ?? '/usr/share/fonts/opentype/unifont/unifont_csur.otf';
const glyphs = Object.values(TOKI_PONA.glyphs!).join('');
// These names hold the copyright and the licence.
const font = await subsetFont(readFileSync(source), glyphs, {
  targetFormat: 'woff2',
  preserveNameIds: [0, 13, 14],
});
writeFileSync('src/ui/components/page/sitelen-pona.woff2', font);
