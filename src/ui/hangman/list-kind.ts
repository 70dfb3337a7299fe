import { deckNameOf } from '../../wording/hangman/course';
import type { ListKind } from '../list-kind';

export const hangmanLists: ListKind = {
  game: 'hangman',
  holds: ({ guesses }) => !guesses,
  deckName: deckNameOf,
  addTitle: 'Add a word list',
  editTitle: 'Edit a word list',
  note: 'Paste words or pick a file, and get a hangman course.',
  wordsLabel: 'Words',
  shareable: true,
};
