import type { WordList } from '../../games/hangman/rules/word-list';
import { folded } from '../../words/spelling/accents';
import { alphabetOf, isEntry } from '../../words/spelling/letters';
import { checkCounts } from '../../words/limits';
import type { ListContent } from '../../words/list-content';
import { distinctWords, withoutPointsIn } from '../../words/spelling/script';
import { loadUserList } from '../store/lists';

export async function loadUserWords(id: string, unsaved?: ListContent): Promise<WordList> {
  const list = unsaved ?? (await loadUserList(id));
  // A list from a backup, or from an earlier version, has not been through today's reader.
  const unpointed = withoutPointsIn(list ?? { words: [] });
  const {
    words: stored,
    glosses = {},
    written,
  } = list?.plainLetters ? folded(unpointed) : unpointed;
  const words = distinctWords(stored.filter(isEntry)).sort();
  if (!list || words.length === 0)
    throw new Error('This word list has been deleted, or is not on this device.');
  checkCounts(words.length, alphabetOf(words).length);
  return { name: list.name, words, glosses, written };
}

export { wordsOnlyCourse } from '../../games/hangman/course/words-only';
