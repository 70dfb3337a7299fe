import { compareText } from '../text';
import { glossOf } from './gloss';
import { alphabetOf } from './letters';
import { checkCounts } from './limits';
import { distinctWords, withoutPointsIn } from './script';

export interface ListContent {
  name: string;
  words: string[];
  glosses?: Record<string, string>;
  /** Makes it a pair of Wordle lists, whose `words` are the answers. Empty for the shipped guesses. */
  guesses?: string[];
}

function asList({ name, guesses = [] }: ListContent): ListContent {
  return { name, words: guesses };
}

/** Two edits of one list, as one. Where both changed the same thing, `mine` wins. */
export function joinEdits(base: ListContent, mine: ListContent, theirs: ListContent): ListContent {
  const join = <Value>(read: (list: ListContent) => Value): Value =>
    read(mine) === read(base) ? read(theirs) : read(mine);
  const sets = new Map([base, mine, theirs].map((list) => [list, new Set(list.words)]));
  const joined = [...new Set([...mine.words, ...theirs.words])].filter((word) =>
    join((list) => sets.get(list)!.has(word)),
  );
  const words = joined.length > 0 ? joined.sort(compareText) : mine.words;
  const glosses = words.flatMap((word) => {
    const gloss = join((list) => glossOf(list, word));
    return gloss === undefined ? [] : [[word, gloss] as const];
  });
  const guesses = mine.guesses && joinEdits(asList(base), asList(mine), asList(theirs)).words;
  return {
    name: join(({ name }) => name),
    words,
    glosses: Object.fromEntries(glosses),
    ...(guesses && { guesses }),
  };
}

/** A word that comes again keeps both meanings. */
export function withMoreWords(list: ListContent, more: ListContent): ListContent {
  const words = distinctWords([...list.words, ...more.words]).sort(compareText);
  checkCounts(words.length, alphabetOf(words).length);
  const glosses = words.flatMap((word) => {
    const [old = '', added = ''] = [glossOf(list, word), glossOf(more, word)];
    const gloss = old.includes(added) ? old : [old, added].filter(Boolean).join('; ');
    return gloss ? [[word, gloss] as const] : [];
  });
  return {
    name: list.name,
    words,
    glosses: Object.fromEntries(glosses),
    ...(list.guesses && { guesses: list.guesses }),
  };
}

/** What a newer version would do to the copy that is here. */
export function changesTo(
  stored: ListContent,
  shared: ListContent,
): { added: string[]; removed: string[]; reworded: string[] } {
  const held = withoutPointsIn(stored);
  const [before, after] = [new Set(held.words), new Set(shared.words)];

  return {
    added: shared.words.filter((word) => !before.has(word)),
    removed: held.words.filter((word) => !after.has(word)),
    reworded: shared.words.filter(
      (word) => before.has(word) && glossOf(held, word) !== glossOf(shared, word),
    ),
  };
}
