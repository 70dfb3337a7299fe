import { deckOfList } from '../app/store/lists';
import type { UserList } from '../app/store/lists';
import { plural } from '../text';
import type { GameDefinition } from './game';
import { SHIPPED_DECKS } from './games';

/** Every deck that this device can open. */
export function decksWith(lists: readonly UserList[]): GameDefinition['decks'] {
  return [
    ...SHIPPED_DECKS,
    ...lists.map(({ id, name, words }) => ({
      deck: deckOfList(id),
      name: `${name} hangman`,
      note: plural(words.length, 'word'),
    })),
  ];
}
