import { normalizeWord } from '../spelling/letters';

const PLAIN_WORD =
  'word, words, wordlist, word list, headword, lemma, term, terms, vocabulary, vocab, palabra, palabras, mots, wort, wörter, parola, palavra, woord';

/** What headers call each kind of column. */
const NAMES = {
  /** Safe to take for a header even above a single column. */
  plainWord: PLAIN_WORD,
  word: `${PLAIN_WORD}, front, entry, expression, spelling, token, mot, nimi, toki pona`,
  meaning:
    'meaning, meanings, definition, definitions, def, gloss, translation, translations, back, description, significado, traducción, definición, traduction, définition, bedeutung, übersetzung',

  /** Neither the words nor their meanings. */
  other:
    'id, guid, rank, count, frequency, freq, pos, part of speech, tags, category, group, level, lesson, notes, gender, article, artikel, plural, ipa, pronunciation, example',
};

export type NameKind = keyof typeof NAMES | 'language';

/** A header may name any of these languages, in any of the first sixteen. */
const LANGUAGES =
  'en es fr de it pt nl ru pl uk tr el he ar ja zh ko fi sv da no cs sk hu ro bg hr sr lt lv et la eo ca cy ga is fa hi id vi th sw tl'.split(
    ' ',
  );
/** Android has no names for some languages, and every browser calls Tagalog Filipino. */
const UNNAMED =
  'latin latín latein latino latim latina esperanto welsh cymraeg galés gallois walisisch irish gaeilge irlandés irlandais irisch tagalog icelandic íslenska';

let languageNames: Set<string> | undefined;

function isLanguage(name: string): boolean {
  languageNames ??= new Set(
    LANGUAGES.slice(0, 16)
      .flatMap((locale) => {
        const names = new Intl.DisplayNames(locale, { type: 'language' });
        return LANGUAGES.map((language) => normalizeWord(names.of(language)!));
      })
      .concat(
        LANGUAGES.map((language) =>
          normalizeWord(new Intl.DisplayNames(language, { type: 'language' }).of(language)!),
        ),
        UNNAMED.split(' '),
      ),
  );
  // A language with no name is given its code, which may be a word.
  return !LANGUAGES.includes(name) && languageNames.has(name);
}

const SETS = new Map(
  Object.entries(NAMES).map(([kind, names]) => [kind, new Set(names.split(', '))]),
);

export function nameOf(cell: string): string {
  return normalizeWord(cell.slice(0, 60).replace(/["*]/g, '').trim());
}

/** As in "translations_en" or "Meaning (English)". Unlike "back", it is hardly ever an entry. */
export function plainlyNamesMeaning(cell: string): boolean {
  return /^(meaning|definition|translation)s?(?![a-z]{2})/.test(
    nameOf(cell.replace(/(?<=[a-z])(?=[A-Z])/, ' ')),
  );
}

export function isNamed(kind: NameKind, cell: string): boolean {
  if (kind === 'language') return cell !== '' && isLanguage(nameOf(cell));
  return SETS.get(kind)!.has(nameOf(cell)) || (kind === 'meaning' && plainlyNamesMeaning(cell));
}

export function isKnownName(cell: string): boolean {
  return ([...Object.keys(NAMES), 'language'] as NameKind[]).some((kind) => isNamed(kind, cell));
}
