import source from './data/toki-pona.json';
import type { WordList } from './word-list';

const FIRST_GLYPH = 0xf1900;
/** The font has the pu words in alphabetical order, and then these. */
const LATER_GLYPHS =
  'namako kin oko kipisi leko monsuta tonsi jasima kijetesantakalu soko meso epiku kokosila lanpan n misikeke ku'.split(
    ' ',
  );

function findGlyphs(words: readonly string[]): Record<string, string> {
  const order = [...words.filter((word) => !LATER_GLYPHS.includes(word)), ...LATER_GLYPHS];
  const glyphs = Object.fromEntries(
    order.map((word, index) => [word, String.fromCodePoint(FIRST_GLYPH + index)]),
  );
  return { ...glyphs, ali: glyphs.ale! };
}

/** The article's 137 words: nimi pu and nimi ku suli, without ali. */
export const TOKI_PONA: WordList = {
  name: source.name,
  words: Object.keys(source.glosses),
  // The extra ones are for the words that house rules are likely to add.
  glosses: { ...source.glosses, ...source.extraGlosses },
  glyphs: findGlyphs(Object.keys(source.glosses)),
  glossNote: source.glossNote,
};
