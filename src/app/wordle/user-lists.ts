import { InputError } from '../../errors';
import { isPlayable, makeLists, type Lists } from '../../games/wordle/lists';
import type { UserList } from '../../storage/schema';
import { plural } from '../../text';
import { loadLists } from './lists';

/** The score table takes a byte for each pair of an answer and a guess. */
const MAX_PAIRS = 120_000_000;

/** With no guesses of its own, a list allows the shipped ones. Throws if no course can be made. */
export async function playableLists({
  words,
  guesses = [],
}: Pick<UserList, 'words' | 'guesses'>): Promise<Lists> {
  // A list from a backup has not been through the editor.
  const answers = [...new Set(words.filter(isPlayable))].sort();
  if (answers.length < 2)
    throw new InputError('Wordle needs at least two answers of five letters, from a to z.');
  const lists = makeLists(
    answers,
    guesses.length > 0 ? guesses.filter(isPlayable) : (await loadLists()).guesses,
  );
  if (answers.length * lists.guesses.length > MAX_PAIRS) {
    throw new InputError(
      `${plural(answers.length, 'answer')} and ${plural(lists.guesses.length, 'guess', 'guesses')} are too many for a phone. With these guesses, the limit is ${plural(Math.floor(MAX_PAIRS / lists.guesses.length), 'answer')}.`,
    );
  }
  return lists;
}
