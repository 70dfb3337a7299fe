import { compareText } from '../text';
import { withoutAccents } from './accents';
import { type Row, rowsOf, type Vocabulary } from './gloss';
import { alphabetOf } from './letters';
import { checkCounts } from './limits';
import { distinctWords, withoutPointsIn } from './script';
import { vocabularyOf } from './vocabulary';

export interface ListContent extends Vocabulary {
  name: string;
  /** Makes it a pair of Wordle lists, whose `words` are the answers. Empty for the shipped guesses. */
  guesses?: string[];
  /** Its words are guessed without their accents. */
  plainLetters?: boolean;
}

function asList({ name, guesses = [] }: ListContent): ListContent {
  return { name, words: guesses };
}

function isReworded(before: Vocabulary, after: Vocabulary, word: string): boolean {
  return rowsOf(before, word).join() !== rowsOf(after, word).join();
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
  const guesses = mine.guesses && joinEdits(asList(base), asList(mine), asList(theirs)).words;
  return {
    name: join(({ name }) => name),
    plainLetters: join(({ plainLetters }) => !!plainLetters),
    ...vocabularyOf(words, (word) => rowsOf(isReworded(base, mine, word) ? mine : theirs, word)),
    ...(guesses && { guesses }),
  };
}

/** A word that comes again keeps both meanings. */
export function withMoreWords(list: ListContent, more: ListContent): ListContent {
  const words = distinctWords([...list.words, ...more.words]).sort(compareText);
  const { plainLetters } = more;
  checkCounts(words.length, alphabetOf(plainLetters ? words.map(withoutAccents) : words).length);
  const told = (word: string): Row[] =>
    [...rowsOf(list, word), ...rowsOf(more, word)].filter(
      ([form, meaning]) => form !== word || meaning,
    );
  return {
    name: list.name,
    plainLetters,
    ...vocabularyOf(words, told),
    ...(list.guesses && { guesses: list.guesses }),
  };
}

/** What a newer version would do to the copy that is here. */
export function changesTo(
  stored: Vocabulary,
  shared: Vocabulary,
): Record<'added' | 'removed' | 'reworded', string[]> {
  const held = withoutPointsIn(stored);
  const [before, after] = [new Set(held.words), new Set(shared.words)];
  return {
    added: shared.words.filter((word) => !before.has(word)),
    removed: held.words.filter((word) => !after.has(word)),
    reworded: shared.words.filter((word) => before.has(word) && isReworded(held, shared, word)),
  };
}
