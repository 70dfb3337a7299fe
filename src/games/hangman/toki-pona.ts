import source from './data/toki-pona.json';
import type { WordList } from './word-list';

/** The article's 137 words: nimi pu and nimi ku suli, without ali. */
export const TOKI_PONA: WordList = { ...source, words: Object.keys(source.glosses) };
