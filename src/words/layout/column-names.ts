import { normalizeWord } from '../letters';

const PLAIN_WORD =
  'word, words, wordlist, word list, headword, lemma, term, terms, vocabulary, vocab, palabra, palabras, mots, wort, wörter, parola, palavra, woord';

/** What headers call each kind of column. */
const NAMES = {
  /** Safe to take for a header even above a single column. */
  plainWord: PLAIN_WORD,
  word: `${PLAIN_WORD}, front, entry, expression, spelling, token, mot, nimi, toki pona`,
  meaning:
    'meaning, meanings, definition, definitions, def, gloss, translation, translations, back, description, significado, traducción, definición, traduction, définition, bedeutung, übersetzung',
  language:
    'english, spanish, french, german, italian, portuguese, dutch, russian, latin, greek, hebrew, arabic, turkish, inglés, español, anglais, français, englisch, deutsch',
  /** Neither the words nor their meanings. */
  other:
    'id, guid, rank, count, frequency, freq, pos, part of speech, tags, category, group, level, lesson, notes, gender, article, artikel, plural, ipa, pronunciation, example',
};

export type NameKind = keyof typeof NAMES;

const SETS = new Map(
  Object.entries(NAMES).map(([kind, names]) => [kind, new Set(names.split(', '))]),
);

export function nameOf(cell: string): string {
  return normalizeWord(cell.slice(0, 60).replace(/["*]/g, '').trim());
}

/** As in "translations_en" or "Meaning (English)". Unlike "back", it is hardly ever an entry. */
export function plainlyNamesMeaning(cell: string): boolean {
  return /^(meaning|definition|translation)/.test(nameOf(cell));
}

export function isNamed(kind: NameKind, cell: string): boolean {
  return SETS.get(kind)!.has(nameOf(cell)) || (kind === 'meaning' && plainlyNamesMeaning(cell));
}

export function isKnownName(cell: string): boolean {
  return (Object.keys(NAMES) as NameKind[]).some((kind) => isNamed(kind, cell));
}
