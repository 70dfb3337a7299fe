import type { WordList } from '../../games/hangman/rules/word-list';
import { alphabetOf, isWord } from '../../words/letters';
import { checkCounts } from '../../words/limits';
import { distinctWords } from '../../words/script';
import { loadUserList } from '../store/lists';

export async function loadUserWords(id: string): Promise<WordList> {
  const list = await loadUserList(id);
  // A list from a backup has not been through the reader.
  const words = distinctWords(list?.words.filter(isWord) ?? []).sort();
  if (!list || words.length === 0)
    throw new Error('This word list has been deleted, or is not on this device.');
  checkCounts(words.length, alphabetOf(words).length);
  return { name: list.name, words, glosses: list.glosses ?? {} };
}
