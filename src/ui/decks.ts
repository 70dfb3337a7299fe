import { deckOfList } from '../app/store/lists';
import type { OwnList } from '../app/store/lists';
import { plural } from '../text';
import type { Game } from './game';
import { SHIPPED_DECKS } from './games';

/** Every deck that this device can open. */
export function decksWith(lists: readonly OwnList[]): Game['decks'] {
  return [
    ...SHIPPED_DECKS,
    ...lists.map(({ id, name, words }) => ({
      deck: deckOfList(id),
      name: `${name} hangman`,
      note: plural(words.length, 'word'),
    })),
  ];
}
