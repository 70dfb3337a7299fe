import type { HangmanCourse } from '../../games/hangman/course/course';
import { withLearnedIds } from '../../games/hangman/course/learned-ids';
import type { WordList } from '../../games/hangman/rules/word-list';
import { formerSpellings } from '../lists/respellings';
import { folded } from '../../words/spelling/accents';
import { alphabetOf, isEntry } from '../../words/spelling/letters';
import { checkCounts } from '../../words/limits';
import type { ListContent } from '../../words/list-content';
import { distinctWords, withoutPointsIn } from '../../words/spelling/script';
import { loadUserList } from '../store/lists';
import { statesOf } from '../store/states';
import { loadStates } from '../store/stored';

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
  return { name: list.name, words, glosses, written, respelled: formerSpellings(list, words) };
}

/** So that correcting a word, or folding its accents, keeps what was learned of it. */
export async function keepingHistory(course: HangmanCourse): Promise<HangmanCourse> {
  await loadStates(course.deck);
  const states = [...statesOf(course.deck).values()].sort((a, b) => a.lastDay - b.lastDay);
  return withLearnedIds(
    course,
    states.map(({ card }) => card),
  );
}

export { wordsOnlyCourse } from '../../games/hangman/course/words-only';
