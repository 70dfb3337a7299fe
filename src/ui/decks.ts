import { chooseDeck } from '../app/deck/choice';
import type { UserList } from '../app/store/lists';
import type { ListContent } from '../words/join-edits';
import type { GameDefinition } from './game';
import { findGame, SHIPPED_DECKS } from './games';
import { hangmanLists } from './hangman/list-kind';
import type { ListKind } from './list-kind';
import { wordleLists } from './wordle/list-kind';

/** The first is the one that `#/lists` adds, and that links carry. */
export const LIST_KINDS = [hangmanLists, wordleLists];

export function kindOfList(list: ListContent): ListKind {
  return LIST_KINDS.find(({ holds }) => holds(list))!;
}

export function deckOfList(list: ListContent & { id: string }): string {
  return `${kindOfList(list).game}/${list.id}`;
}

/** Every deck that this device can open. */
export function decksWith(lists: readonly UserList[]): GameDefinition['decks'] {
  return [
    ...SHIPPED_DECKS,
    ...lists.map((list) => ({
      deck: deckOfList(list),
      name: kindOfList(list).deckName(list.name),
    })),
  ];
}

export async function openDeck(deck: string): Promise<void> {
  // Without its code, the deck's own screen says what is wrong.
  await findGame(deck)
    ?.beforeOpening?.(deck)
    .catch(() => {});
  void chooseDeck(deck);
}
