import { WORDLE_DECK } from '../../games/wordle/course-id';
import type { ListKind } from '../list-kind';

/** It repeats `isPlayable` and `wordleDeckName`, so that the list of games loads none of Wordle's code. */
export const wordleLists: ListKind = {
  game: 'wordle',
  holds: ({ guesses }) => !!guesses,
  deckName: (listName) => `${listName} Wordle`,
  addTitle: 'Add newer Wordle lists',
  editTitle: 'Edit Wordle lists',
  note: 'Your own answers and guesses, with the same courses and your progress.',
  defaultName: 'Newer',
  wordsLabel: 'Answers',
  guesses: { label: 'Allowed guesses', help: "Leave it empty to allow the app's own guesses." },
  usable: { test: (word) => /^[a-z]{5}$/.test(word), lack: 'not five letters from a to z' },
  follows: (open) => (open.startsWith('wordle/') ? open : WORDLE_DECK),
  check: async (list) => (await import('../../app/wordle/user-lists')).playableLists(list),
};
