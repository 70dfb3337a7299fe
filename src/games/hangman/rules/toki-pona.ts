import source from './data/toki-pona.json';
import type { WordList } from './word-list';

/** The article's 137 words: nimi pu and nimi ku suli, without ali. */
export const TOKI_PONA: WordList = {
  name: source.name,
  words: Object.keys(source.glosses),
  // The extra ones are for the words that house rules are likely to add.
  glosses: { ...source.glosses, ...source.extraGlosses },
  isTokiPona: true,
  glossNote: source.glossNote,
  shape: {
    vowels: 'aeiou',
    consonants: 'jklmnpstw',
    coda: 'n',
    banned: ['ji', 'ti', 'wo', 'wu', 'nn', 'nm'],
  },
};
