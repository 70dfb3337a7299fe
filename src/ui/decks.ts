import type { UserList } from '../app/store/lists';
import { plural } from '../text';
import type { GameDefinition } from './game';
import { ALL_GAMES, SHIPPED_DECKS } from './games';

export const USER_LISTS = ALL_GAMES.find((game) => game.userLists)!.userLists!;

/** Every deck that this device can open. */
export function decksWith(lists: readonly UserList[]): GameDefinition['decks'] {
  return [
    ...SHIPPED_DECKS,
    ...lists.map(({ id, name, words }) => ({
      deck: USER_LISTS.deckOf(id),
      name: USER_LISTS.deckName(name),
      note: plural(words.length, 'word'),
    })),
  ];
}
