import { chooseDeck } from '../app/deck/choice';
import type { UserList } from '../app/store/lists';
import type { ListContent } from '../words/list-content';
import type { GameDefinition } from './game';
import { findGame, games } from './games';
import type { ListKind } from './list-kind';

function takerOf(list: Pick<ListContent, 'guesses'>): [string, GameDefinition] {
  return Object.entries(games).find(([, { ownLists }]) => ownLists?.holds(list))!;
}

export function deckOfList(list: Pick<UserList, 'id' | 'guesses'>): string {
  const [game, { ownLists, decks }] = takerOf(list);
  return ownLists!.noun ? `${game}/${list.id}` : decks[0]!.deck;
}

/** The first is the one that `#/lists` adds, and that links carry. */
export async function loadListKinds(): Promise<ListKind[]> {
  const takers = Object.values(games).filter(({ ownLists }) => ownLists);
  return Promise.all(takers.map(async ({ screens }) => (await screens()).lists!));
}

export function kindOfList(kinds: readonly ListKind[], list: ListContent): ListKind {
  return kinds.find(({ game }) => game === takerOf(list)[0])!;
}

/** Every deck that this device can open. */
export function decksWith(lists: readonly UserList[]): GameDefinition['decks'] {
  const own = lists.flatMap((list) => {
    const { noun } = takerOf(list)[1].ownLists!;
    return noun ? { deck: deckOfList(list), name: `${list.name} ${noun}` } : [];
  });
  return [...Object.values(games).flatMap(({ decks }) => decks), ...own];
}

export async function openDeck(deck: string): Promise<void> {
  // Without its code, the deck's own screen says what is wrong.
  await findGame(deck)
    ?.basics()
    .then(({ beforeOpening }) => beforeOpening?.(deck))
    .catch(() => {});
  void chooseDeck(deck);
}
